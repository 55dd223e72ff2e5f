// A right LeetCode 200, whose recursion may be 90,000 calls deep.
var numIslands = function (grid) {
  function sink(r, c) {
    if (grid[r]?.[c] !== "1") return 0;
    grid[r][c] = "0";
    return 1 + sink(r + 1, c) + sink(r - 1, c) + sink(r, c + 1) + sink(r, c - 1);
  }
  return grid.flatMap((row, r) => row.filter((_, c) => sink(r, c) > 0)).length;
};
