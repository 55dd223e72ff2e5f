"""A state is a cell together with the time, since the time says where the walls are."""

from collections import deque

SIDE = 8
# The eight neighbours, and (0, 0) for staying in place.
STEPS = [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]


def is_wall(board: list[str], row: int, col: int, time: int) -> bool:
    """A wall that is here now began as many rows higher as seconds have passed."""
    return row >= time and board[row - time][col] == "#"


def main() -> None:
    board = [input().strip() for _ in range(SIDE)]

    start = (SIDE - 1, 0, 0)
    seen = {start}
    queue = deque([start])
    while queue:
        row, col, time = queue.popleft()
        # Once the last wall has dropped off the board, the way is free.
        if time == SIDE:
            print(1)
            return
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < SIDE and 0 <= next_col < SIDE):
                continue
            if any(is_wall(board, next_row, next_col, at) for at in (time, time + 1)):
                continue
            state = (next_row, next_col, time + 1)
            if state not in seen:
                seen.add(state)
                queue.append(state)

    print(0)


main()
