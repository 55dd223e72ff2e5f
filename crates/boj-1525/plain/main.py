"""A state is a whole board, and a move slides one tile into the gap."""

import sys
from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
SIDE = 3
SOLVED = "123456780"


def main() -> None:
    # A list cannot be a key of a dict, but a string can, and it is small.
    start = "".join(sys.stdin.read().split())

    slides = {start: 0}
    queue = deque([start])
    while queue and SOLVED not in slides:
        board = queue.popleft()
        gap = board.index("0")
        row, col = divmod(gap, SIDE)
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < SIDE and 0 <= next_col < SIDE):
                continue
            tile = next_row * SIDE + next_col
            tiles = list(board)
            tiles[gap], tiles[tile] = tiles[tile], tiles[gap]
            next_board = "".join(tiles)
            if next_board not in slides:
                slides[next_board] = slides[board] + 1
                queue.append(next_board)

    print(slides.get(SOLVED, -1))


main()
