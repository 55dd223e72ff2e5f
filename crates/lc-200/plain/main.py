"""Each cell of land that no search has reached yet starts a new island."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def sink(grid: list[list[str]], first_row: int, first_col: int) -> None:
    """Turns the island that holds this cell into water."""
    rows, cols = len(grid), len(grid[0])
    grid[first_row][first_col] = "0"
    queue = deque([(first_row, first_col)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if grid[next_row][next_col] == "1":
                grid[next_row][next_col] = "0"
                queue.append((next_row, next_col))


class Solution:
    def numIslands(self, grid: list[list[str]]) -> int:
        islands = 0
        for row in range(len(grid)):
            for col in range(len(grid[0])):
                if grid[row][col] == "1":
                    islands += 1
                    sink(grid, row, col)
        return islands
