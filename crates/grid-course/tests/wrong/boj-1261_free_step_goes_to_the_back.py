# Wanted: the farther of those two had its turn first .* front of a deque
from collections import deque

m, n = map(int, input().split())
maze = [input() for _ in range(n)]
walls = [[-1] * m for _ in range(n)]
walls[0][0] = 0
todo = deque([(0, 0)])
while todo:
    x, y = todo.popleft()
    for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= a < n and 0 <= b < m and walls[a][b] < 0:
            walls[a][b] = walls[x][y] + int(maze[a][b])
            if maze[a][b] == "0" and a != x:
                todo.appendleft((a, b))
            else:
                todo.append((a, b))  # here
print(walls[-1][-1])
