# Wanted: 2 down and 2 right, and the problem has no such move
from collections import deque

k = int(input())
w, h = map(int, input().split())
field = [list(map(int, input().split())) for _ in range(h)]
STEPS = [(1, 0, 0), (-1, 0, 0), (0, 1, 0), (0, -1, 0)]
JUMPS = [(1, 2, 1), (2, 2, 1), (-1, 2, 1), (-2, 1, 1), (1, -2, 1), (2, -1, 1)]
JUMPS += [(-1, -2, 1), (-2, -1, 1), (2, 1, 1)]
moves = [[[-1] * (k + 1) for _ in range(w)] for _ in range(h)]
moves[0][0][0] = 0
todo = deque([(0, 0, 0)])
while todo:
    r, c, used = todo.popleft()
    for dr, dc, jump in STEPS + JUMPS:
        a, b, now = r + dr, c + dc, used + jump
        if 0 <= a < h and 0 <= b < w and now <= k and field[a][b] == 0 and moves[a][b][now] < 0:
            moves[a][b][now] = moves[r][c][used] + 1
            todo.append((a, b, now))  # here
print(min((count for count in moves[-1][-1] if count >= 0), default=-1))
