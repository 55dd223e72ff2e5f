"""One search starts from all the rotten oranges at once, and takes a level in each minute."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
FRESH, ROTTEN = 1, 2


class Solution:
    def orangesRotting(self, grid: list[list[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        cells = [(row, col) for row in range(rows) for col in range(cols)]
        fresh = sum(line.count(FRESH) for line in grid)
        queue = deque((row, col) for row, col in cells if grid[row][col] == ROTTEN)

        minutes = 0
        while queue and fresh > 0:
            size = len(queue)
            for _ in range(size):
                row, col = queue.popleft()
                for down, right in STEPS:
                    next_row, next_col = row + down, col + right
                    if not (0 <= next_row < rows and 0 <= next_col < cols):
                        continue
                    if grid[next_row][next_col] == FRESH:
                        grid[next_row][next_col] = ROTTEN
                        fresh -= 1
                        queue.append((next_row, next_col))
            minutes += 1
        return -1 if fresh > 0 else minutes
