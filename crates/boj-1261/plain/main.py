"""A step onto an open cell goes to the front of the queue, and one onto a wall to the
back.
"""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
NOT_REACHED = -1


def main() -> None:
    cols, rows = map(int, input().split())  # The columns come first.
    maze = [input().strip() for _ in range(rows)]

    broken = [[NOT_REACHED] * cols for _ in range(rows)]
    broken[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            # A cell costs the same from every side, so the first offer is the best.
            if broken[next_row][next_col] != NOT_REACHED:
                continue
            if maze[next_row][next_col] == "0":
                broken[next_row][next_col] = broken[row][col]
                queue.appendleft((next_row, next_col))
            else:
                broken[next_row][next_col] = broken[row][col] + 1
                queue.append((next_row, next_col))

    print(broken[rows - 1][cols - 1])


main()
