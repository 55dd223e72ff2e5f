"""A breadth-first search with six moves: four on a floor, one up and one down."""

import sys
from collections import deque

STEPS = ((0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1), (-1, 0, 0), (1, 0, 0))


def escape(building: list[list[list[str]]]) -> str:
    floors, rows, cols = len(building), len(building[0]), len(building[0][0])
    queue = deque(
        (floor, row, building[floor][row].index("S"), 0)
        for floor in range(floors)
        for row in range(rows)
        if "S" in building[floor][row]
    )
    while queue:
        floor, row, col, minutes = queue.popleft()
        for up, down, right in STEPS:
            next_floor, next_row, next_col = floor + up, row + down, col + right
            if not (0 <= next_floor < floors):
                continue
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            line = building[next_floor][next_row]
            if line[next_col] == "E":
                return f"Escaped in {minutes + 1} minute(s)."
            if line[next_col] == ".":
                line[next_col] = "#"  # As rock, the cube is never entered again.
                queue.append((next_floor, next_row, next_col, minutes + 1))
    return "Trapped!"


def main() -> None:
    # Reading word by word passes over the blank lines between floors.
    words = iter(sys.stdin.read().split())
    while True:
        floors, rows, _cols = (int(next(words)) for _ in range(3))
        if floors == 0:
            break
        building = [[list(next(words)) for _ in range(rows)] for _ in range(floors)]
        print(escape(building))


main()
