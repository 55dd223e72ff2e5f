"""Each search erases one island, and counts its cells."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def sink(grid: list[list[int]], first_row: int, first_col: int) -> int:
    """Turns the island that holds this cell into water, and returns its area."""
    rows, cols = len(grid), len(grid[0])
    grid[first_row][first_col] = 0
    queue = deque([(first_row, first_col)])
    area = 0
    while queue:
        row, col = queue.popleft()
        area += 1
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if grid[next_row][next_col] == 1:
                grid[next_row][next_col] = 0
                queue.append((next_row, next_col))
    return area


class Solution:
    def maxAreaOfIsland(self, grid: list[list[int]]) -> int:
        largest = 0
        for row in range(len(grid)):
            for col in range(len(grid[0])):
                if grid[row][col] == 1:
                    largest = max(largest, sink(grid, row, col))
        return largest
