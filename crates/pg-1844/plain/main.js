// A breadth-first search in which the start already counts as one cell.

const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

/** @param {number[][]} maps */
function solution(maps) {
  // 0 means that no route has reached the cell yet.
  const length = maps.map((line) => line.map(() => 0));
  length[0][0] = 1;
  const queue = [[0, 0]];
  // The loop also comes to the cells that are pushed while it runs.
  for (const [row, col] of queue) {
    for (const [down, right] of STEPS) {
      const [nextRow, nextCol] = [row + down, col + right];
      if (maps[nextRow]?.[nextCol] === 1 && length[nextRow][nextCol] === 0) {
        length[nextRow][nextCol] = length[row][col] + 1;
        queue.push([nextRow, nextCol]);
      }
    }
  }
  return length[maps.length - 1][maps[0].length - 1] || -1;
}
