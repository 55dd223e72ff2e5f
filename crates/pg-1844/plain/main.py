"""A breadth-first search in which the start already counts as one cell."""

from __future__ import annotations

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def solution(maps: list[list[int]]) -> int:
    rows, cols = len(maps), len(maps[0])
    # 0 means that no route has reached the cell yet.
    length = [[0] * cols for _ in range(rows)]
    length[0][0] = 1
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if maps[next_row][next_col] == 1 and length[next_row][next_col] == 0:
                length[next_row][next_col] = length[row][col] + 1
                queue.append((next_row, next_col))

    return length[rows - 1][cols - 1] or -1
