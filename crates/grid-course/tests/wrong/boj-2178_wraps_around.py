# Wanted: 1 left would lead there if it passed the edge
from collections import deque

n, m = map(int, input().split())
maze = [list(map(int, input())) for _ in range(n)]
todo = deque([(0, 0)])
while todo:
    x, y = todo.popleft()
    for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= a < n and -m <= b < m and maze[a][b] == 1 and (a, b % m) != (0, 0):
            maze[a][b] = maze[x][y] + 1
            todo.append((a, b % m))
print(maze[-1][-1])
