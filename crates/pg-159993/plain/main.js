// One search leads to the lever, and a second leads from there to the exit.

const STEPS = [[-1, 0], [1, 0], [0, -1], [0, 1]];

/** @type {(maps: string[], start: string, goal: string) => number} */
function fewestMoves(maps, start, goal) {
  // Each leg has a table of its own, since the second may go back over the first.
  const moves = maps.map((line) => [...line].map((symbol) => Number(symbol === start) - 1));
  const startRow = maps.findIndex((line) => line.includes(start));
  const queue = [[startRow, maps[startRow].indexOf(start)]];
  // The loop also comes to the cells that are pushed while it runs.
  for (const [row, col] of queue) {
    if (maps[row][col] === goal) return moves[row][col];
    for (const [down, right] of STEPS) {
      const [nextRow, nextCol] = [row + down, col + right];
      if (moves[nextRow]?.[nextCol] === -1 && maps[nextRow][nextCol] !== "X") {
        moves[nextRow][nextCol] = moves[row][col] + 1;
        queue.push([nextRow, nextCol]);
      }
    }
  }
  return -1;
}

/** @param {string[]} maps */
function solution(maps) {
  const [toLever, toExit] = [fewestMoves(maps, "S", "L"), fewestMoves(maps, "L", "E")];
  return toLever === -1 || toExit === -1 ? -1 : toLever + toExit;
}
