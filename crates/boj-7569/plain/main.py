"""One search starts from all the ripe tomatoes at once, and also moves between floors."""

import sys
from collections import deque

STEPS = ((0, -1, 0), (0, 1, 0), (0, 0, -1), (0, 0, 1), (-1, 0, 0), (1, 0, 0))
UNRIPE, RIPE = 0, 1


def main() -> None:
    cols, rows, floors = map(int, input().split())  # The columns come first.
    box = [
        [list(map(int, sys.stdin.readline().split())) for _ in range(rows)]
        for _ in range(floors)
    ]

    queue = deque(
        (floor, row, col, 0)
        for floor in range(floors)
        for row in range(rows)
        for col in range(cols)
        if box[floor][row][col] == RIPE
    )
    day = 0
    while queue:
        floor, row, col, day = queue.popleft()
        for up, down, right in STEPS:
            next_floor, next_row, next_col = floor + up, row + down, col + right
            if not (0 <= next_floor < floors and 0 <= next_row < rows):
                continue
            line = box[next_floor][next_row]
            if 0 <= next_col < cols and line[next_col] == UNRIPE:
                line[next_col] = RIPE
                queue.append((next_floor, next_row, next_col, day + 1))

    print(-1 if any(UNRIPE in line for tray in box for line in tray) else day)


main()
