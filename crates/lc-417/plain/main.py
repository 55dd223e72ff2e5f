"""A search climbs from the shore of each ocean, against the flow of the water."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def climb(heights: list[list[int]], shore_row: int, shore_col: int) -> list[list[bool]]:
    """Tells for each cell whether its water reaches this row or this column."""
    rows, cols = len(heights), len(heights[0])
    drains = [[row == shore_row or col == shore_col for col in range(cols)] for row in range(rows)]
    queue = deque((row, col) for row in range(rows) for col in range(cols) if drains[row][col])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if not drains[next_row][next_col] and heights[next_row][next_col] >= heights[row][col]:
                drains[next_row][next_col] = True
                queue.append((next_row, next_col))
    return drains


class Solution:
    def pacificAtlantic(self, heights: list[list[int]]) -> list[list[int]]:
        rows, cols = len(heights), len(heights[0])
        pacific = climb(heights, 0, 0)
        atlantic = climb(heights, rows - 1, cols - 1)
        cells = [[row, col] for row in range(rows) for col in range(cols)]
        return [[row, col] for row, col in cells if pacific[row][col] and atlantic[row][col]]
