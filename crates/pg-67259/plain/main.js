// Dijkstra's algorithm, where a state is a cell and the axis of the last step.

const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

/** @param {number[][]} board */
function solution(board) {
  const least = [0, 1].map(() => board.map((line) => line.map(() => Infinity)));
  // The first step is no turn, whichever axis it takes.
  least[0][0][0] = least[1][0][0] = 0;
  // JavaScript has no heap. With so few states, sorting the queue each time is fast enough.
  const queue = [[0, 0, 0, 0], [0, 1, 0, 0]];
  for (let entry; (entry = queue.sort((a, b) => b[0] - a[0]).pop()); ) {
    const [cost, axis, row, col] = entry;
    if (row === board.length - 1 && col === board.length - 1) return cost;
    for (const [down, right] of STEPS) {
      const [nextAxis, nextRow, nextCol] = [Math.abs(down), row + down, col + right];
      const nextCost = cost + (nextAxis === axis ? 100 : 600);
      if (board[nextRow]?.[nextCol] === 0 && nextCost < least[nextAxis][nextRow][nextCol]) {
        least[nextAxis][nextRow][nextCol] = nextCost;
        queue.push([nextCost, nextAxis, nextRow, nextCol]);
      }
    }
  }
  return -1;
}
