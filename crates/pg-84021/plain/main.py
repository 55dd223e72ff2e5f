"""Each hole and each piece gets a name that is the same however it is turned."""

from __future__ import annotations

from collections import Counter, deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def take_group(grid: list[list[int]], first_row: int, first_col: int) -> list[tuple[int, int]]:
    """Erases the group that holds this cell, and returns its cells."""
    rows, cols, kind = len(grid), len(grid[0]), grid[first_row][first_col]
    grid[first_row][first_col] = 1 - kind
    queue = deque([(first_row, first_col)])
    cells = []
    while queue:
        row, col = queue.popleft()
        cells.append((row, col))
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if grid[next_row][next_col] == kind:
                grid[next_row][next_col] = 1 - kind
                queue.append((next_row, next_col))
    return cells


def name_of(cells: list[tuple[int, int]]) -> tuple[tuple[int, int], ...]:
    """The least of the four turns, each shifted so that its first cell is (0, 0)."""
    turns = []
    for _ in range(4):
        cells = sorted((col, -row) for row, col in cells)
        top, left = cells[0]
        turns.append(tuple((row - top, col - left) for row, col in cells))
    return min(turns)


def count_shapes(grid: list[list[int]], kind: int) -> Counter[tuple[tuple[int, int], ...]]:
    cells = [(row, col) for row in range(len(grid)) for col in range(len(grid))]
    return Counter(name_of(take_group(grid, row, col)) for row, col in cells if grid[row][col] == kind)


def solution(game_board: list[list[int]], table: list[list[int]]) -> int:
    holes, pieces = count_shapes(game_board, 0), count_shapes(table, 1)
    return sum(len(shape) * min(count, pieces[shape]) for shape, count in holes.items())
