# Wanted: calls spread() .* ripe tomatoes
import sys
from collections import deque


def spread(sx, sy):
    days = [[-1] * m for _ in range(n)]
    days[sx][sy] = 0
    q = deque([(sx, sy)])
    while q:
        x, y = q.popleft()
        best[x][y] = min(best[x][y], days[x][y])
        for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= a < n and 0 <= b < m and box[a][b] != -1 and days[a][b] < 0:
                days[a][b] = days[x][y] + 1
                q.append((a, b))


m, n = map(int, input().split())
box = [list(map(int, line.split())) for line in sys.stdin]
best = [[0 if cell == -1 else 10**9 for cell in row] for row in box]
for i in range(n):
    for j in range(m):
        if box[i][j] == 1:
            spread(i, j)  # here
last = max(map(max, best))
print(-1 if last == 10**9 else last)
