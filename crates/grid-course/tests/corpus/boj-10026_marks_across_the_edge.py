# A step off the top is stopped one turn late, when it has already marked a cell of the last row.
from collections import deque


def count(picture):
    seen, areas = [[False] * n for _ in range(n)], 0
    for i in range(n):
        for j in range(n):
            if not seen[i][j]:
                areas += 1
                todo = deque([(i, j)])
                while todo:
                    r, c = todo.popleft()
                    if seen[r][c]:
                        continue
                    seen[r][c] = True
                    for a, b in (r + 1, c), (r - 1, c), (r, c - 1), (r, c + 1):
                        if r < 0 or b < 0 or a >= n or b >= n:
                            continue
                        if picture[a][b] == picture[i][j] and not seen[a][b]:
                            todo.append((a, b))
    return areas


n = int(input())
rows = [input() for _ in range(n)]
print(count(rows), count([row.replace("G", "R") for row in rows]))
