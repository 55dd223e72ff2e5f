// A breadth-first search over the cells on which the robot can stop.

const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

/** @param {string[]} board */
function solution(board) {
  const moves = board.map((line) => [...line].map((symbol) => Number(symbol === "R") - 1));
  const startRow = board.findIndex((line) => line.includes("R"));
  const queue = [[startRow, board[startRow].indexOf("R")]];
  // The loop also comes to the cells that are pushed while it runs.
  for (const [row, col] of queue) {
    if (board[row][col] === "G") return moves[row][col];
    for (const [down, right] of STEPS) {
      // Whatever lies outside the board stops the robot, as a wall does.
      let [stopRow, stopCol] = [row, col];
      while ((board[stopRow + down]?.[stopCol + right] ?? "D") !== "D") {
        [stopRow, stopCol] = [stopRow + down, stopCol + right];
      }
      if (moves[stopRow][stopCol] === -1) {
        moves[stopRow][stopCol] = moves[row][col] + 1;
        queue.push([stopRow, stopCol]);
      }
    }
  }
  return -1;
}
