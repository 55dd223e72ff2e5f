"""One search leads to the lever, and a second leads from there to the exit."""

from __future__ import annotations

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def fewest_moves(maps: list[str], start: str, goal: str) -> int:
    rows, cols = len(maps), len(maps[0])
    row = next(row for row in range(rows) if start in maps[row])
    col = maps[row].index(start)
    # Each leg has a table of its own, since the second may go back over the first.
    moves = [[-1] * cols for _ in range(rows)]
    moves[row][col] = 0
    queue = deque([(row, col)])
    while queue:
        row, col = queue.popleft()
        if maps[row][col] == goal:
            return moves[row][col]
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if maps[next_row][next_col] != "X" and moves[next_row][next_col] == -1:
                moves[next_row][next_col] = moves[row][col] + 1
                queue.append((next_row, next_col))
    return -1


def solution(maps: list[str]) -> int:
    to_lever, to_exit = fewest_moves(maps, "S", "L"), fewest_moves(maps, "L", "E")
    return -1 if -1 in (to_lever, to_exit) else to_lever + to_exit
