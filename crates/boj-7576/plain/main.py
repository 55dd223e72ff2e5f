"""One search starts from all the ripe tomatoes at once."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
UNRIPE, RIPE = 0, 1


def main() -> None:
    cols, rows = map(int, input().split())  # The columns come first.
    tray = [list(map(int, input().split())) for _ in range(rows)]

    queue: deque[tuple[int, int, int]] = deque()
    for row in range(rows):
        for col in range(cols):
            if tray[row][col] == RIPE:
                queue.append((row, col, 0))

    day = 0
    while queue:
        row, col, day = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if tray[next_row][next_col] == UNRIPE:
                tray[next_row][next_col] = RIPE
                queue.append((next_row, next_col, day + 1))

    # The last tomato to leave the queue is the last to ripen.
    print(-1 if any(UNRIPE in line for line in tray) else day)


main()
