"""A cell is searched again only by a route that has more breaks left."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def shortestPath(self, grid: list[list[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        most_left = [[-1] * cols for _ in range(rows)]
        most_left[0][0] = k
        queue = deque([(0, 0, k, 0)])
        while queue:
            row, col, left, moves = queue.popleft()
            if row == rows - 1 and col == cols - 1:
                return moves
            for down, right in STEPS:
                next_row, next_col = row + down, col + right
                if not (0 <= next_row < rows and 0 <= next_col < cols):
                    continue
                # With no break left for a wall this is -1, which beats nothing.
                next_left = left - grid[next_row][next_col]
                if next_left > most_left[next_row][next_col]:
                    most_left[next_row][next_col] = next_left
                    queue.append((next_row, next_col, next_left, moves + 1))
        return -1
