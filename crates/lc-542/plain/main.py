"""One search starts from all the zeros at once."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def updateMatrix(self, mat: list[list[int]]) -> list[list[int]]:
        rows, cols = len(mat), len(mat[0])
        # A zero is at distance 0, and -1 means that no route has reached the cell yet.
        moves = [[-cell for cell in line] for line in mat]
        queue = deque((r, c) for r in range(rows) for c in range(cols) if mat[r][c] == 0)
        while queue:
            row, col = queue.popleft()
            for down, right in STEPS:
                next_row, next_col = row + down, col + right
                if not (0 <= next_row < rows and 0 <= next_col < cols):
                    continue
                if moves[next_row][next_col] == -1:
                    moves[next_row][next_col] = moves[row][col] + 1
                    queue.append((next_row, next_col))
        return moves
