# Wanted: never steps onto the last column
from collections import deque

n, m = map(int, input().split())
grid = [input() for _ in range(n)]
start, end = ([(r, row.index(mark)) for r, row in enumerate(grid) if mark in row][0] for mark in "AB")
steps = [[-1] * m for _ in range(n)]
came = {}
steps[start[0]][start[1]] = 0
todo = deque([start])
while todo:
    r, c = todo.popleft()
    for letter, a, b in (("U", r - 1, c), ("D", r + 1, c), ("L", r, c - 1), ("R", r, c + 1)):
        if 0 <= a < n and 0 <= b < m - 1 and grid[a][b] != "#" and steps[a][b] < 0:
            steps[a][b] = steps[r][c] + 1
            came[a, b] = (letter, (r, c))
            todo.append((a, b))  # here
if end in came:
    route = []
    while end != start:
        letter, end = came[end]
        route.append(letter)
    print("YES", len(route), "".join(reversed(route)), sep="\n")
else:
    print("NO")
