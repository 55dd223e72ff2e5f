"""A state is a cell together with the keys held, one bit for each key."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
KEYS, DOORS = "abcdef", "ABCDEF"


def main() -> None:
    rows, cols = map(int, input().split())
    maze = [input().strip() for _ in range(rows)]
    row = next(row for row, line in enumerate(maze) if "0" in line)
    start = (row, maze[row].index("0"), 0)

    moves = {start: 0}
    queue = deque([start])
    while queue:
        row, col, keys = state = queue.popleft()
        if maze[row][col] == "1":
            print(moves[state])
            return
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            symbol, next_keys = maze[next_row][next_col], keys
            if symbol == "#" or (
                symbol in DOORS and not keys >> DOORS.index(symbol) & 1
            ):
                continue
            if symbol in KEYS:
                next_keys |= 1 << KEYS.index(symbol)
            next_state = (next_row, next_col, next_keys)
            if next_state not in moves:
                moves[next_state] = moves[state] + 1
                queue.append(next_state)

    print(-1)


main()
