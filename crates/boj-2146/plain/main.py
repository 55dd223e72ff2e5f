"""All the islands grow at once, and a bridge lies wherever two of them meet."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
SEA = 0
UNNAMED = 1


def name_island(owner: list[list[int]], row: int, col: int, name: int) -> None:
    side = len(owner)
    owner[row][col] = name
    queue = deque([(row, col)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < side and 0 <= next_col < side):
                continue
            if owner[next_row][next_col] == UNNAMED:
                owner[next_row][next_col] = name
                queue.append((next_row, next_col))


def main() -> None:
    side = int(input())
    owner = [list(map(int, input().split())) for _ in range(side)]

    name = UNNAMED
    queue: deque[tuple[int, int]] = deque()
    for row in range(side):
        for col in range(side):
            if owner[row][col] == UNNAMED:
                name += 1
                name_island(owner, row, col, name)
            if owner[row][col] != SEA:
                queue.append((row, col))

    # The first meeting is not always the shortest bridge, so the search goes on.
    shortest = side * side
    distance = [[0] * side for _ in range(side)]
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < side and 0 <= next_col < side):
                continue
            if owner[next_row][next_col] == SEA:
                owner[next_row][next_col] = owner[row][col]
                distance[next_row][next_col] = distance[row][col] + 1
                queue.append((next_row, next_col))
            elif owner[next_row][next_col] != owner[row][col]:
                bridge = distance[row][col] + distance[next_row][next_col]
                shortest = min(shortest, bridge)

    print(shortest)


main()
