# Wanted: a second time .* Mark a cell as it goes into the queue
from collections import deque

n, m = map(int, input().split())
paper = [input().split() for _ in range(n)]
sizes = []
for i in range(n):
    for j in range(m):
        if paper[i][j] == "1":
            shape = set()
            q = deque([(i, j)])
            while q:
                x, y = q.popleft()
                paper[x][y] = "0"
                shape.add((x, y))
                for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
                    if 0 <= a < n and 0 <= b < m and paper[a][b] == "1":
                        q.append((a, b))  # here
            sizes.append(len(shape))
print(len(sizes))
print(max(sizes, default=0))
