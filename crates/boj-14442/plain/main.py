"""A later route to a cell is worth following only if it has broken fewer walls."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def main() -> None:
    rows, cols, budget = map(int, input().split())
    walls = [list(map(int, input().strip())) for _ in range(rows)]

    # Starting at one more than the budget also turns away a route that is over it.
    fewest_broken = [[budget + 1] * cols for _ in range(rows)]
    fewest_broken[0][0] = 0
    queue = deque([(0, 0, 0, 1)])
    while queue:
        row, col, broken, length = queue.popleft()
        if row == rows - 1 and col == cols - 1:
            print(length)
            return
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            next_broken = broken + walls[next_row][next_col]
            if next_broken < fewest_broken[next_row][next_col]:
                fewest_broken[next_row][next_col] = next_broken
                queue.append((next_row, next_col, next_broken, length + 1))

    print(-1)


main()
