"""Dijkstra's algorithm, where a state is a cell and the axis of the last step."""

from __future__ import annotations

import heapq

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
UNREACHED = 10**9


def solution(board: list[list[int]]) -> int:
    side = len(board)
    least = [[[UNREACHED] * side for _ in range(side)] for _ in range(2)]
    # The first step is no turn, whichever axis it takes.
    least[0][0][0] = least[1][0][0] = 0
    heap = [(0, 0, 0, 0), (0, 1, 0, 0)]
    while heap:
        cost, axis, row, col = heapq.heappop(heap)
        if row == col == side - 1:
            return cost
        if cost > least[axis][row][col]:
            continue
        for down, right in STEPS:
            next_axis, next_row, next_col = abs(down), row + down, col + right
            if not (0 <= next_row < side and 0 <= next_col < side):
                continue
            next_cost = cost + (100 if next_axis == axis else 600)
            is_cheaper = next_cost < least[next_axis][next_row][next_col]
            if board[next_row][next_col] == 0 and is_cheaper:
                least[next_axis][next_row][next_col] = next_cost
                heapq.heappush(heap, (next_cost, next_axis, next_row, next_col))
    return -1
