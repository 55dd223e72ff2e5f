"""Each painted cell that no search has reached yet starts a new shape."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def erase_shape(paper: list[list[int]], first_row: int, first_col: int) -> int:
    """Erases the shape that holds this cell, and returns its area."""
    rows, cols = len(paper), len(paper[0])
    paper[first_row][first_col] = 0
    queue = deque([(first_row, first_col)])
    area = 0
    while queue:
        row, col = queue.popleft()
        area += 1
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if paper[next_row][next_col] == 1:
                paper[next_row][next_col] = 0
                queue.append((next_row, next_col))
    return area


def main() -> None:
    rows, cols = map(int, input().split())
    paper = [list(map(int, input().split())) for _ in range(rows)]

    areas = []
    for row in range(rows):
        for col in range(cols):
            if paper[row][col] == 1:
                areas.append(erase_shape(paper, row, col))

    print(len(areas))
    print(max(areas, default=0))


main()
