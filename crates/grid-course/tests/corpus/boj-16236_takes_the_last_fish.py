# Of the nearest fish it takes the lowest. It notes a fish without putting it in the queue, which is right.
from collections import deque

n = int(input())
sea = [list(map(int, input().split())) for _ in range(n)]
y, x = next((i, j) for i in range(n) for j in range(n) if sea[i][j] == 9)
sea[y][x] = 0
size, eaten, total = 2, 0, 0
while True:
    seen = [[False] * n for _ in range(n)]
    seen[y][x] = True
    todo = deque([(y, x, 0)])
    fish = []
    while todo:
        r, c, d = todo.popleft()
        for a, b in (r - 1, c), (r, c - 1), (r, c + 1), (r + 1, c):
            if 0 <= a < n and 0 <= b < n and not seen[a][b]:
                seen[a][b] = True
                if sea[a][b] == 0 or sea[a][b] == size:
                    todo.append((a, b, d + 1))
                elif sea[a][b] < size:
                    fish.append((d + 1, -a, b))
    if not fish:
        break
    d, y, x = min(fish)
    y = -y
    sea[y][x] = 0
    total += d
    eaten += 1
    if eaten == size:
        size, eaten = size + 1, 0
print(total)
