"""A breadth-first search with eight steps, in which the start counts as one cell."""

from collections import deque

STEPS = ((-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1))


class Solution:
    def shortestPathBinaryMatrix(self, grid: list[list[int]]) -> int:
        # No move leads onto the start, so nothing else checks it.
        if grid[0][0] == 1:
            return -1
        side = len(grid)
        length = [[0] * side for _ in range(side)]
        length[0][0] = 1
        queue = deque([(0, 0)])
        while queue:
            row, col = queue.popleft()
            for down, right in STEPS:
                next_row, next_col = row + down, col + right
                if not (0 <= next_row < side and 0 <= next_col < side):
                    continue
                if grid[next_row][next_col] == 0 and length[next_row][next_col] == 0:
                    length[next_row][next_col] = length[row][col] + 1
                    queue.append((next_row, next_col))

        return length[side - 1][side - 1] or -1
