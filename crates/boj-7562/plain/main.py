"""A breadth-first search whose moves are the eight jumps of a knight."""

from collections import deque

STEPS = ((-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1))
NOT_REACHED = -1


def fewest_jumps(side: int, start: tuple[int, int], goal: tuple[int, int]) -> int:
    jumps = [[NOT_REACHED] * side for _ in range(side)]
    jumps[start[0]][start[1]] = 0
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        # Looking here, and not after a jump, also finds a goal that is the start.
        if (row, col) == goal:
            break
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < side and 0 <= next_col < side):
                continue
            if jumps[next_row][next_col] == NOT_REACHED:
                jumps[next_row][next_col] = jumps[row][col] + 1
                queue.append((next_row, next_col))
    return jumps[goal[0]][goal[1]]


def read_square() -> tuple[int, int]:
    row, col = map(int, input().split())
    return row, col


def main() -> None:
    for _ in range(int(input())):
        side = int(input())
        start, goal = read_square(), read_square()
        print(fewest_jumps(side, start, goal))


main()
