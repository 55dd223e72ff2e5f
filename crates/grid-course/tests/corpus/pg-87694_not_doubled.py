# The coordinates are not doubled, so the search jumps between lines that are one apart.
from collections import deque


def solution(rectangle, characterX, characterY, itemX, itemY):
    board = [[-1] * 52 for _ in range(52)]
    for x1, y1, x2, y2 in rectangle:
        for x in range(x1, x2 + 1):
            for y in range(y1, y2 + 1):
                if x1 < x < x2 and y1 < y < y2:
                    board[x][y] = 0
                elif board[x][y] != 0:
                    board[x][y] = 1
    q = deque([(characterX, characterY, 0)])
    seen = {(characterX, characterY)}
    while q:
        x, y, d = q.popleft()
        if (x, y) == (itemX, itemY):
            return d
        for nx, ny in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if board[nx][ny] == 1 and (nx, ny) not in seen:
                seen.add((nx, ny))
                q.append((nx, ny, d + 1))
