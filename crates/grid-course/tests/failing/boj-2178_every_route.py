# Wanted: walk() calls itself
import sys

sys.setrecursionlimit(10**6)
n, m = map(int, input().split())
maze = [list(input()) for _ in range(n)]
best = 10**9


def walk(x, y, length):
    global best
    if (x, y) == (n - 1, m - 1):
        best = min(best, length)
        return
    maze[x][y] = "0"
    for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= a < n and 0 <= b < m and maze[a][b] == "1":
            walk(a, b, length + 1)  # here
    maze[x][y] = "1"


walk(0, 0, 1)
print(best)
