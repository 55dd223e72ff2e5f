"""One search from the edge finds the cells that are safe. All the others become X."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def solve(self, board: list[list[str]]) -> None:
        rows, cols = len(board), len(board[0])
        cells = [(row, col) for row in range(rows) for col in range(cols)]

        is_safe = [[False] * cols for _ in range(rows)]
        queue: deque[tuple[int, int]] = deque()
        for row, col in cells:
            is_on_edge = row in (0, rows - 1) or col in (0, cols - 1)
            if is_on_edge and board[row][col] == "O":
                is_safe[row][col] = True
                queue.append((row, col))
        while queue:
            row, col = queue.popleft()
            for down, right in STEPS:
                next_row, next_col = row + down, col + right
                if not (0 <= next_row < rows and 0 <= next_col < cols):
                    continue
                if board[next_row][next_col] == "O" and not is_safe[next_row][next_col]:
                    is_safe[next_row][next_col] = True
                    queue.append((next_row, next_col))

        for row, col in cells:
            if not is_safe[row][col]:
                board[row][col] = "X"
