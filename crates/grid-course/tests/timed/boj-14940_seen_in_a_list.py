# Wanted: each run of it is slow
from collections import deque

n, m = map(int, input().split())
land = [list(map(int, input().split())) for _ in range(n)]
far = [[-1 if cell == 1 else 0 for cell in row] for row in land]
todo = deque((i, j) for i in range(n) for j in range(m) if land[i][j] == 2)
seen = list(todo)
while todo:
    x, y = todo.popleft()
    for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if not (0 <= a < n and 0 <= b < m) or land[a][b] == 0:
            continue
        if (a, b) in seen:  # here
            continue
        seen.append((a, b))
        far[a][b] = far[x][y] + 1
        todo.append((a, b))
for row in far:
    print(*row)
