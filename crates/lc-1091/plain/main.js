// A breadth-first search with eight steps, in which the start counts as one cell.

const STEPS = [[-1, -1], [-1, 0], [-1, 1], [0, -1], [0, 1], [1, -1], [1, 0], [1, 1]];

/** @param {number[][]} grid */
var shortestPathBinaryMatrix = function (grid) {
  // No move leads onto the start, so nothing else checks it.
  if (grid[0][0] === 1) return -1;
  const length = grid.map((line) => line.map(() => 0));
  length[0][0] = 1;
  const queue = [[0, 0]];
  // The loop also comes to the cells that are pushed while it runs.
  for (const [row, col] of queue) {
    for (const [down, right] of STEPS) {
      const [nextRow, nextCol] = [row + down, col + right];
      if (grid[nextRow]?.[nextCol] === 0 && length[nextRow][nextCol] === 0) {
        length[nextRow][nextCol] = length[row][col] + 1;
        queue.push([nextRow, nextCol]);
      }
    }
  }
  return length[grid.length - 1][grid.length - 1] || -1;
};
