"""A state is a cell together with the number of walls broken on the way to it, 0 or 1."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def main() -> None:
    rows, cols = map(int, input().split())
    walls = [list(map(int, input().strip())) for _ in range(rows)]

    # length[broken][row][col] is 0 until a route reaches that state.
    length = [[[0] * cols for _ in range(rows)] for _ in range(2)]
    length[0][0][0] = 1
    queue = deque([(0, 0, 0)])
    while queue:
        row, col, broken = queue.popleft()
        so_far = length[broken][row][col]
        if row == rows - 1 and col == cols - 1:
            print(so_far)
            return
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            next_broken = broken + walls[next_row][next_col]
            if next_broken <= 1 and length[next_broken][next_row][next_col] == 0:
                length[next_broken][next_row][next_col] = so_far + 1
                queue.append((next_row, next_col, next_broken))

    print(-1)


main()
