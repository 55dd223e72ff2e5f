"""Each pool is searched once, and adds its size to every column that it lies in."""

from __future__ import annotations

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def drain(land: list[list[int]], first_row: int, first_col: int, totals: list[int]) -> None:
    """Erases the pool that holds this cell, and adds its size to the totals of its columns."""
    rows, cols = len(land), len(land[0])
    land[first_row][first_col] = 0
    queue = deque([(first_row, first_col)])
    size, leftmost, rightmost = 0, first_col, first_col
    while queue:
        row, col = queue.popleft()
        size += 1
        leftmost, rightmost = min(leftmost, col), max(rightmost, col)
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if land[next_row][next_col] == 1:
                land[next_row][next_col] = 0
                queue.append((next_row, next_col))
    for col in range(leftmost, rightmost + 1):
        totals[col] += size


def solution(land: list[list[int]]) -> int:
    totals = [0] * len(land[0])
    for row in range(len(land)):
        for col in range(len(land[0])):
            if land[row][col] == 1:
                drain(land, row, col, totals)
    return max(totals)
