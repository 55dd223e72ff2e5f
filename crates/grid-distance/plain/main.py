"""A breadth-first search finds the fewest moves from corner to corner."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
OPEN = 1
NOT_REACHED = -1


def main() -> None:
    rows, cols = map(int, input().split())
    grid = [list(map(int, input().split())) for _ in range(rows)]

    distance = [[NOT_REACHED] * cols for _ in range(rows)]
    distance[0][0] = 0
    queue = deque([(0, 0)])
    while queue:
        row, col = queue.popleft()
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if grid[next_row][next_col] != OPEN:
                continue
            if distance[next_row][next_col] == NOT_REACHED:
                # Marking the cell now keeps it from entering the queue twice.
                distance[next_row][next_col] = distance[row][col] + 1
                queue.append((next_row, next_col))

    print(distance[rows - 1][cols - 1])


main()
