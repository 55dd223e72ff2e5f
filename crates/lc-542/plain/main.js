// One search starts from all the zeros at once.

const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

/** @param {number[][]} mat */
var updateMatrix = function (mat) {
  // A zero is at distance 0, and -1 means that no route has reached the cell yet.
  const moves = mat.map((line) => line.map((cell) => 0 - cell));
  const queue = mat.flatMap((line, row) => line.flatMap((cell, col) => (cell === 0 ? [[row, col]] : [])));
  // The loop also comes to the cells that are pushed while it runs.
  for (const [row, col] of queue) {
    for (const [down, right] of STEPS) {
      const [nextRow, nextCol] = [row + down, col + right];
      if (moves[nextRow]?.[nextCol] === -1) {
        moves[nextRow][nextCol] = moves[row][col] + 1;
        queue.push([nextRow, nextCol]);
      }
    }
  }
  return moves;
};
