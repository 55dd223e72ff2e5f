"""A breadth-first search over the cells on which the robot can stop."""

from __future__ import annotations

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def solution(board: list[str]) -> int:
    rows, cols = len(board), len(board[0])

    def is_open(row: int, col: int) -> bool:
        return 0 <= row < rows and 0 <= col < cols and board[row][col] != "D"

    row = next(row for row in range(rows) if "R" in board[row])
    col = board[row].index("R")
    moves = [[-1] * cols for _ in range(rows)]
    moves[row][col] = 0
    queue = deque([(row, col)])
    while queue:
        row, col = queue.popleft()
        if board[row][col] == "G":
            return moves[row][col]
        for down, right in STEPS:
            # The cells that it slides over are not marked, since it cannot turn there.
            stop_row, stop_col = row, col
            while is_open(stop_row + down, stop_col + right):
                stop_row, stop_col = stop_row + down, stop_col + right
            if moves[stop_row][stop_col] == -1:
                moves[stop_row][stop_col] = moves[row][col] + 1
                queue.append((stop_row, stop_col))
    return -1
