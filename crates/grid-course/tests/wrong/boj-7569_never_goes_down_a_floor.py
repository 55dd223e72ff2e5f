# Wanted: never makes the move 1 floor back
from collections import deque

m, n, h = map(int, input().split())
box = [[list(map(int, input().split())) for _ in range(n)] for _ in range(h)]
cells = [(z, y, x) for z in range(h) for y in range(n) for x in range(m)]
todo = deque((z, y, x) for z, y, x in cells if box[z][y][x] == 1)
while todo:
    z, y, x = todo.popleft()
    for c, b, a in ((z + 1, y, x), (z, y + 1, x), (z, y - 1, x), (z, y, x + 1), (z, y, x - 1)):
        if 0 <= c < h and 0 <= b < n and 0 <= a < m and box[c][b][a] == 0:
            box[c][b][a] = box[z][y][x] + 1
            todo.append((c, b, a))  # here
days = [box[z][y][x] for z, y, x in cells]
print(-1 if 0 in days else max(days) - 1)
