"""A search from each person goes two moves deep, and looks for another."""

from __future__ import annotations

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
TOO_CLOSE = 2


def has_company(room: list[str], first_row: int, first_col: int) -> bool:
    """Tells whether another person sits too close to this one."""
    rows, cols = len(room), len(room[0])
    # -1 means that no route has reached the cell yet.
    moves = [[-1] * cols for _ in range(rows)]
    moves[first_row][first_col] = 0
    queue = deque([(first_row, first_col)])
    while queue:
        row, col = queue.popleft()
        if moves[row][col] > 0 and room[row][col] == "P":
            return True
        if moves[row][col] == TOO_CLOSE:
            continue
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if room[next_row][next_col] != "X" and moves[next_row][next_col] == -1:
                moves[next_row][next_col] = moves[row][col] + 1
                queue.append((next_row, next_col))
    return False


def solution(places: list[list[str]]) -> list[int]:
    verdicts = []
    for room in places:
        people = [(row, col) for row in range(5) for col in range(5) if room[row][col] == "P"]
        verdicts.append(0 if any(has_company(room, row, col) for row, col in people) else 1)
    return verdicts
