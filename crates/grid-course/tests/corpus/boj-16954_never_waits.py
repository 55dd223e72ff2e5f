# Its table of moves lacks staying in place. One mark for each cell would have done no harm.
from collections import deque

board = [input() for _ in range(8)]
STEPS = (-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)


def is_wall(r, c, time):
    return r >= time and board[r - time][c] == "#"


seen = [[False] * 8 for _ in range(8)]
seen[7][0] = True
todo, answer = deque([(7, 0, 0)]), 0
while todo:
    r, c, time = todo.popleft()
    if r == 0:
        answer = 1
        break
    for dr, dc in STEPS:
        a, b = r + dr, c + dc
        if not (0 <= a < 8 and 0 <= b < 8) or is_wall(a, b, time) or is_wall(a, b, time + 1):
            continue
        if (a, b) == (r, c) or not seen[a][b]:
            seen[a][b] = True
            todo.append((a, b, time + 1))
print(answer)
