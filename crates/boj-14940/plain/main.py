"""One search from the target gives the distance of every cell."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
WALL, TARGET = "0", "2"
NOT_REACHED = -1


def main() -> None:
    rows, cols = map(int, input().split())

    # Each cell starts with what is printed if the search never enters it.
    distance = []
    queue: deque[tuple[int, int]] = deque()
    for row in range(rows):
        line = input().split()
        distance.append([0 if cell in (WALL, TARGET) else NOT_REACHED for cell in line])
        if TARGET in line:
            queue.append((row, line.index(TARGET)))

    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if distance[next_row][next_col] == NOT_REACHED:
                distance[next_row][next_col] = distance[row][col] + 1
                queue.append((next_row, next_col))

    for numbers in distance:
        print(" ".join(map(str, numbers)))


main()
