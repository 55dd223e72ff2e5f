"""Each room is labelled and measured once. A wall then adds up the rooms beside it."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
WALL, UNLABELLED = 0, -1


def label_room(room: list[list[int]], row: int, col: int, label: int) -> int:
    """Gives the label to every cell of one room, and returns the room's size."""
    room[row][col] = label
    queue = deque([(row, col)])
    size = 0
    while queue:
        row, col = queue.popleft()
        size += 1
        for down, right in STEPS:
            if room[row + down][col + right] == UNLABELLED:
                room[row + down][col + right] = label
                queue.append((row + down, col + right))
    return size


def main() -> None:
    rows, cols = map(int, input().split())
    # A border of walls spares each step a check of the bounds.
    room = [[WALL] * (cols + 2) for _ in range(rows + 2)]
    for line in room[1:-1]:
        line[1:-1] = [WALL if cell == "1" else UNLABELLED for cell in input().strip()]

    sizes = [0]  # Walls have the label 0, and add nothing.
    for row in range(1, rows + 1):
        for col in range(1, cols + 1):
            if room[row][col] == UNLABELLED:
                sizes.append(label_room(room, row, col, len(sizes)))

    for above, line, below in zip(room, room[1:], room[2:]):
        digits = ["0"] * cols
        for col in range(1, cols + 1):
            if line[col] == WALL:
                # A set counts a room once, even if it touches two sides of the wall.
                beside = {above[col], below[col], line[col - 1], line[col + 1]}
                digits[col - 1] = str((1 + sum(sizes[label] for label in beside)) % 10)
        print("".join(digits))


main()
