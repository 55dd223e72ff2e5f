"""The laboratory is small enough to try every three walls, with one search for each
try.
"""

from collections import deque
from itertools import combinations

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
EMPTY, VIRUS = 0, 2

Cell = tuple[int, int]


def main() -> None:
    rows, cols = map(int, input().split())
    lab = [list(map(int, input().split())) for _ in range(rows)]
    cells = [(row, col) for row in range(rows) for col in range(cols)]
    empty = {(row, col) for row, col in cells if lab[row][col] == EMPTY}
    viruses = [(row, col) for row, col in cells if lab[row][col] == VIRUS]

    # Thousands of searches use the same neighbours, so they are worked out once.
    neighbours: dict[Cell, set[Cell]] = {
        (row, col): {(row + down, col + right) for down, right in STEPS} & empty
        for row, col in cells
    }

    most_safe = 0
    for walls in combinations(empty, 3):
        safe = empty.difference(walls)
        queue = deque(viruses)
        while queue:
            for neighbour in neighbours[queue.popleft()]:
                if neighbour in safe:
                    safe.remove(neighbour)
                    queue.append(neighbour)
        most_safe = max(most_safe, len(safe))

    print(most_safe)


main()
