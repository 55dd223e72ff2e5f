# The test for the goal after a jump looks one row and one column past it.
from collections import deque


def search():
    if w == h == 1:
        return 0
    seen = {(0, 0, k)}
    todo = deque([(0, 0, k, 0)])
    while todo:
        r, c, left, moves = todo.popleft()
        for dr, dc in JUMPS if left else ():
            a, b = r + dr, c + dc
            if 0 <= a < h and 0 <= b < w and land[a][b] == 0 and (a, b, left - 1) not in seen:
                if a == h and b == w:
                    return moves + 1
                seen.add((a, b, left - 1))
                todo.append((a, b, left - 1, moves + 1))
        for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
            a, b = r + dr, c + dc
            if 0 <= a < h and 0 <= b < w and land[a][b] == 0 and (a, b, left) not in seen:
                if a == h - 1 and b == w - 1:
                    return moves + 1
                seen.add((a, b, left))
                todo.append((a, b, left, moves + 1))
    return -1


JUMPS = (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)
k = int(input())
w, h = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(h)]
print(search())
