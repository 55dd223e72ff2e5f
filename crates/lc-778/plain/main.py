"""Dijkstra's algorithm, where a route costs as much as its highest cell."""

import heapq

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


class Solution:
    def swimInWater(self, grid: list[list[int]]) -> int:
        side = len(grid)
        earliest = [[-1] * side for _ in range(side)]
        earliest[0][0] = grid[0][0]
        heap = [(grid[0][0], 0, 0)]
        while earliest[side - 1][side - 1] == -1:
            time, row, col = heapq.heappop(heap)
            for down, right in STEPS:
                next_row, next_col = row + down, col + right
                if not (0 <= next_row < side and 0 <= next_col < side):
                    continue
                # Times only grow, so the first offer of a cell is its best.
                if earliest[next_row][next_col] == -1:
                    next_time = max(time, grid[next_row][next_col])
                    earliest[next_row][next_col] = next_time
                    heapq.heappush(heap, (next_time, next_row, next_col))
        return earliest[side - 1][side - 1]
