# Wanted: your program answers like one that would .* never
from collections import deque

n, m = map(int, input().split())
maze = [list(input()) for _ in range(n)]
todo = deque((i, j, 1) for i in range(n) for j in range(m) if maze[i][j] == "J")
while todo:
    x, y, minutes = todo.popleft()
    if x in (0, n - 1) or y in (0, m - 1):
        print(minutes)
        break
    for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if maze[a][b] == ".":
            maze[a][b] = "J"
            todo.append((a, b, minutes + 1))
else:
    print("IMPOSSIBLE")
