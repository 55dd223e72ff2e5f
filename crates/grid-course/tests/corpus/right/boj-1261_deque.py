from collections import deque

M, N = map(int, input().split())
maze = [list(map(int, input().rstrip())) for _ in range(N)]
dist = [[-1] * M for _ in range(N)]
dist[0][0] = 0
dq = deque([(0, 0)])
while dq:
    y, x = dq.popleft()
    for ny, nx in (y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1):
        if 0 <= ny < N and 0 <= nx < M and dist[ny][nx] == -1:
            if maze[ny][nx] == 0:
                dist[ny][nx] = dist[y][x]
                dq.appendleft((ny, nx))
            else:
                dist[ny][nx] = dist[y][x] + 1
                dq.append((ny, nx))
print(dist[N - 1][M - 1])
