"""Every coordinate is doubled, so that two lines that are 1 apart do not touch."""

from __future__ import annotations

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
# The highest coordinate is 100 once it is doubled, and a step may look one further.
SIDE = 102


def solution(rectangle: list[list[int]], characterX: int, characterY: int, itemX: int, itemY: int) -> int:
    rows = cols = SIDE
    is_outline = [[False] * cols for _ in range(rows)]
    # The first pass marks each rectangle whole, and the second clears what is inside.
    for margin in (0, 1):
        for left, bottom, right, top in rectangle:
            for row in range(2 * bottom + margin, 2 * top + 1 - margin):
                for col in range(2 * left + margin, 2 * right + 1 - margin):
                    is_outline[row][col] = margin == 0

    # -1 means that no route has reached the cell yet.
    moves = [[-1] * cols for _ in range(rows)]
    moves[2 * characterY][2 * characterX] = 0
    queue = deque([(2 * characterY, 2 * characterX)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if is_outline[next_row][next_col] and moves[next_row][next_col] == -1:
                moves[next_row][next_col] = moves[row][col] + 1
                queue.append((next_row, next_col))
    return moves[2 * itemY][2 * itemX] // 2
