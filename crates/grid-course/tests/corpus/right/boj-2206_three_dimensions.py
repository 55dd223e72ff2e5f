from collections import deque

N, M = map(int, input().split())
board = [input() for _ in range(N)]
visited = [[[0] * 2 for _ in range(M)] for _ in range(N)]


def bfs():
    q = deque([(0, 0, 0)])
    visited[0][0][0] = 1
    while q:
        r, c, broke = q.popleft()
        if r == N - 1 and c == M - 1:
            return visited[r][c][broke]
        for dr, dc in [(1, 0), (-1, 0), (0, 1), (0, -1)]:
            nr, nc = r + dr, c + dc
            if not (0 <= nr < N and 0 <= nc < M):
                continue
            if board[nr][nc] == "1" and broke == 0:
                visited[nr][nc][1] = visited[r][c][0] + 1
                q.append((nr, nc, 1))
            elif board[nr][nc] == "0" and visited[nr][nc][broke] == 0:
                visited[nr][nc][broke] = visited[r][c][broke] + 1
                q.append((nr, nc, broke))
    return -1


print(bfs())
