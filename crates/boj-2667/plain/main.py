"""One search for each group of houses counts the houses in it."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def clear_group(town: list[list[str]], first_row: int, first_col: int) -> int:
    """Takes a group of houses off the map, and returns how many it had."""
    side = len(town)
    town[first_row][first_col] = "0"
    queue = deque([(first_row, first_col)])
    houses = 0
    while queue:
        row, col = queue.popleft()
        houses += 1
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < side and 0 <= next_col < side):
                continue
            if town[next_row][next_col] == "1":
                town[next_row][next_col] = "0"
                queue.append((next_row, next_col))
    return houses


def main() -> None:
    side = int(input())
    town = [list(input().strip()) for _ in range(side)]

    sizes = []
    for row in range(side):
        for col in range(side):
            if town[row][col] == "1":
                sizes.append(clear_group(town, row, col))

    print(len(sizes), *sorted(sizes), sep="\n")


main()
