# Wanted: 1 down and 1 right, and the problem has no such move
from collections import deque

n, m = map(int, input().split())
maze = [input() for _ in range(n)]


def spread(symbol, ways, is_safe):
    times = [[0 if cell == symbol else 10**9 for cell in row] for row in maze]
    todo = deque((i, j) for i in range(n) for j in range(m) if maze[i][j] == symbol)
    while todo:
        x, y = todo.popleft()
        for dx, dy in ways:
            a, b, time = x + dx, y + dy, times[x][y] + 1
            is_new = 0 <= a < n and 0 <= b < m and maze[a][b] != "#" and times[a][b] == 10**9
            if is_new and is_safe(a, b, time):
                times[a][b] = time
                todo.append((a, b))  # here
    return times


sides = [(1, 0), (-1, 0), (0, 1), (0, -1)]
fire = spread("F", sides, lambda a, b, time: True)
runner = spread("J", [*sides, (1, 1)], lambda a, b, time: time < fire[a][b])
best = min(runner[i][j] for i in range(n) for j in range(m) if i in (0, n - 1) or j in (0, m - 1))
print("IMPOSSIBLE" if best == 10**9 else best + 1)
