"""A state is the robot's upper or left cell, and 1 if it stands upright or else 0."""

from __future__ import annotations

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def next_states(board: list[list[int]], row: int, col: int, upright: int) -> list[tuple[int, int, int]]:
    def is_open(row: int, col: int) -> bool:
        return 0 <= row < len(board) and 0 <= col < len(board) and board[row][col] == 0

    end_row, end_col = row + upright, col + 1 - upright
    states = []
    for down, right in STEPS:
        if not (is_open(row + down, col + right) and is_open(end_row + down, end_col + right)):
            continue
        states.append((row + down, col + right, upright))
        # A shift sideways and the two turns to that side need the same cells.
        if abs(right) == upright:
            up, left = min(down, 0), min(right, 0)
            states.append((row + up, col + left, 1 - upright))
            states.append((end_row + up, end_col + left, 1 - upright))
    return states


def solution(board: list[list[int]]) -> int:
    last = len(board) - 1
    moves = {(0, 0, 0): 0}
    queue = deque([(0, 0, 0)])
    while queue:
        state = row, col, upright = queue.popleft()
        if row + upright == last and col + 1 - upright == last:
            return moves[state]
        for following in next_states(board, row, col, upright):
            if following not in moves:
                moves[following] = moves[state] + 1
                queue.append(following)
    return -1
