// A cell is searched again only by a route that has more breaks left.

const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

/** @type {(grid: number[][], k: number) => number} */
var shortestPath = function (grid, k) {
  const mostLeft = grid.map((line) => line.map(() => -1));
  mostLeft[0][0] = k;
  const queue = [[0, 0, k, 0]];
  // The loop also comes to the states that are pushed while it runs.
  for (const [row, col, left, moves] of queue) {
    if (row === grid.length - 1 && col === grid[0].length - 1) return moves;
    for (const [down, right] of STEPS) {
      const [nextRow, nextCol] = [row + down, col + right];
      if (grid[nextRow]?.[nextCol] === undefined) continue;
      // With no break left for a wall this is -1, which beats nothing.
      const nextLeft = left - grid[nextRow][nextCol];
      if (nextLeft > mostLeft[nextRow][nextCol]) {
        mostLeft[nextRow][nextCol] = nextLeft;
        queue.push([nextRow, nextCol, nextLeft, moves + 1]);
      }
    }
  }
  return -1;
};
