"""The fire and the runner share one queue, with the fire in front so that it wins ties."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def main() -> None:
    rows, cols = map(int, input().split())
    maze = [list(input().strip()) for _ in range(rows)]

    queue: deque[tuple[str, int, int, int]] = deque()
    for who in ("F", "J"):
        for row in range(rows):
            for col in range(cols):
                if maze[row][col] == who:
                    queue.append((who, row, col, 0))

    while queue:
        who, row, col, minute = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                if who == "J":
                    print(minute + 1)
                    return
            # Fire that only follows J's steps can never overtake, so it stops there.
            elif maze[next_row][next_col] == ".":
                maze[next_row][next_col] = who
                queue.append((who, next_row, next_col, minute + 1))

    print("IMPOSSIBLE")


main()
