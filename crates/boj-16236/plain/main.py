"""The shark searches anew for each meal, one whole distance at a time."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
SHARK = 9


def nearest_fish(
    sea: list[list[int]], shark: tuple[int, int], size: int
) -> list[tuple[int, int, int]]:
    """Returns the moves, row and column of each of the nearest fish it can eat."""
    side = len(sea)
    seen = {shark}
    queue = deque([(0, *shark)])
    meals: list[tuple[int, int, int]] = []
    while queue:
        moves, row, col = queue.popleft()
        if meals and moves > meals[0][0]:
            break
        if 0 < sea[row][col] < size:
            meals.append((moves, row, col))
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < side and 0 <= next_col < side):
                continue
            if sea[next_row][next_col] <= size and (next_row, next_col) not in seen:
                seen.add((next_row, next_col))
                queue.append((moves + 1, next_row, next_col))
    return meals


def main() -> None:
    sea = [list(map(int, input().split())) for _ in range(int(input()))]
    row = next(row for row, line in enumerate(sea) if SHARK in line)
    col = sea[row].index(SHARK)
    sea[row][col] = 0

    size, eaten, seconds = 2, 0, 0
    while meals := nearest_fish(sea, (row, col), size):
        # Tuples compare by row and then by column, which is the statement's rule.
        moves, row, col = min(meals)
        sea[row][col] = 0
        seconds += moves
        eaten += 1
        if eaten == size:
            size, eaten = size + 1, 0

    print(seconds)


main()
