"""The groups of one colour are counted twice: as painted, and with green made red."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def mark_area(picture: list[str], seen: list[list[bool]], row: int, col: int) -> None:
    side, colour = len(picture), picture[row][col]
    seen[row][col] = True
    queue = deque([(row, col)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < side and 0 <= next_col < side):
                continue
            if picture[next_row][next_col] == colour and not seen[next_row][next_col]:
                seen[next_row][next_col] = True
                queue.append((next_row, next_col))


def count_areas(picture: list[str]) -> int:
    side = len(picture)
    # Each count needs marks of its own.
    seen = [[False] * side for _ in range(side)]
    areas = 0
    for row in range(side):
        for col in range(side):
            if not seen[row][col]:
                mark_area(picture, seen, row, col)
                areas += 1
    return areas


def main() -> None:
    picture = [input().strip() for _ in range(int(input()))]
    blurred = [line.replace("G", "R") for line in picture]
    print(count_areas(picture), count_areas(blurred))


main()
