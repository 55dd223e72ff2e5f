"""A state is the places of both marbles, and a move is a whole tilt."""

from collections import deque

MOST_TILTS = 10


def roll(board: str, marble: int, other: int, step: int) -> int:
    """Returns where a marble stops: in the hole, or before a wall or the other one."""
    while board[marble] != "O" and board[marble + step] != "#":
        if marble + step == other and board[other] != "O":
            break
        marble += step
    return marble


def main() -> None:
    rows, cols = map(int, input().split())
    # The board is one long row, so a place is one number and a step is another.
    board = "".join(input().strip() for _ in range(rows))
    start, hole = (board.index("R"), board.index("B")), board.index("O")

    seen = {start}
    queue = deque([(*start, 0)])
    while queue:
        red, blue, tilts = queue.popleft()
        if tilts == MOST_TILTS:
            break
        for step in (-cols, cols, -1, 1):
            # Red rolls a second time, since blue may have stood in its way at first.
            next_red = roll(board, red, blue, step)
            next_blue = roll(board, blue, next_red, step)
            next_red = roll(board, next_red, next_blue, step)
            if next_blue == hole:
                continue
            if next_red == hole:
                print(tilts + 1)
                return
            if (next_red, next_blue) not in seen:
                seen.add((next_red, next_blue))
                queue.append((next_red, next_blue, tilts + 1))

    print(-1)


main()
