// Dijkstra's algorithm, where a route costs as much as its highest cell.

const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

/** @param {number[][]} grid */
var swimInWater = function (grid) {
  const earliest = grid.map((line) => line.map(() => -1));
  earliest[0][0] = grid[0][0];
  // JavaScript has no heap. The times are small, so each has a queue of its own.
  /** @type {number[][][]} */
  const queues = grid.flat().map(() => []);
  queues[grid[0][0]].push([0, 0]);
  for (const [time, queue] of queues.entries()) {
    for (const [row, col] of queue) {
      for (const [down, right] of STEPS) {
        const [nextRow, nextCol] = [row + down, col + right];
        // Times only grow, so the first offer of a cell is its best.
        if (earliest[nextRow]?.[nextCol] === -1) {
          earliest[nextRow][nextCol] = Math.max(time, grid[nextRow][nextCol]);
          queues[earliest[nextRow][nextCol]].push([nextRow, nextCol]);
        }
      }
    }
  }
  return earliest[grid.length - 1][grid.length - 1];
};
