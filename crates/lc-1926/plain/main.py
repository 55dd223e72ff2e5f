"""The first exit that leaves the queue is the nearest."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def nearestExit(self, maze: list[list[str]], entrance: list[int]) -> int:
        rows, cols = len(maze), len(maze[0])
        # -1 means that no route has reached the cell yet.
        moves = [[-1] * cols for _ in range(rows)]
        moves[entrance[0]][entrance[1]] = 0
        queue = deque([(entrance[0], entrance[1])])
        while queue:
            row, col = queue.popleft()
            is_on_edge = row in (0, rows - 1) or col in (0, cols - 1)
            if is_on_edge and moves[row][col] > 0:
                return moves[row][col]
            for down, right in STEPS:
                next_row, next_col = row + down, col + right
                if not (0 <= next_row < rows and 0 <= next_col < cols):
                    continue
                if maze[next_row][next_col] == "." and moves[next_row][next_col] == -1:
                    moves[next_row][next_col] = moves[row][col] + 1
                    queue.append((next_row, next_col))
        return -1
