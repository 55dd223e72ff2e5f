"""A later route to a cell is worth following only if it has more jumps left."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
JUMPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))


def main() -> None:
    jumps = int(input())
    cols, rows = map(int, input().split())  # The columns come first.
    obstacles = [list(map(int, input().split())) for _ in range(rows)]

    # Starting at -1 also turns away a jump when none is left.
    most_left = [[-1] * cols for _ in range(rows)]
    most_left[0][0] = jumps
    queue = deque([(0, 0, jumps, 0)])
    while queue:
        row, col, left, moves = queue.popleft()
        if row == rows - 1 and col == cols - 1:
            print(moves)
            return
        for offsets, next_left in ((STEPS, left), (JUMPS, left - 1)):
            for down, right in offsets:
                next_row, next_col = row + down, col + right
                if not (0 <= next_row < rows and 0 <= next_col < cols):
                    continue
                if obstacles[next_row][next_col]:
                    continue
                if next_left > most_left[next_row][next_col]:
                    most_left[next_row][next_col] = next_left
                    queue.append((next_row, next_col, next_left, moves + 1))

    print(-1)


main()
