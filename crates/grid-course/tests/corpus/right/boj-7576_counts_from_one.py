import sys
from collections import deque

input = sys.stdin.readline
m, n = map(int, input().split())
box = [list(map(int, input().split())) for _ in range(n)]
q = deque()
for i in range(n):
    for j in range(m):
        if box[i][j] == 1:
            q += [(i, j)]
while q:
    y, x = q.popleft()
    for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)):
        ny, nx = y + dy, x + dx
        if 0 <= nx < m and 0 <= ny < n and box[ny][nx] == 0:
            box[ny][nx] = box[y][x] + 1
            q.append((ny, nx))
days = 0
for row in box:
    if 0 in row:
        print(-1)
        sys.exit(0)
    days = max(days, max(row))
print(days - 1)
