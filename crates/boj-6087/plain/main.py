"""A state is a cell and a heading. Going straight is free, and a turn costs one mirror."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def main() -> None:
    cols, rows = map(int, input().split())  # The columns come first.
    room = [input().strip() for _ in range(rows)]
    start, goal = (
        (row, col)
        for row in range(rows)
        for col in range(cols)
        if room[row][col] == "C"
    )

    # The laser may leave in any direction, so there are four starts.
    mirrors = {(*start, heading): 0 for heading in STEPS}
    queue = deque(mirrors)
    while queue:
        row, col, heading = state = queue.popleft()
        if (row, col) == goal:
            print(mirrors[state])
            return
        for step in STEPS:
            next_row, next_col = row + step[0], col + step[1]
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if room[next_row][next_col] == "*":
                continue
            next_state = (next_row, next_col, step)
            needed = mirrors[state] + (step != heading)
            if next_state not in mirrors or needed < mirrors[next_state]:
                mirrors[next_state] = needed
                if step == heading:
                    queue.appendleft(next_state)
                else:
                    queue.append(next_state)


main()
