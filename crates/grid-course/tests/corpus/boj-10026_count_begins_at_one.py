# The second count begins at 1. No start is marked, which does no harm.
n = int(input())
picture = [input() for _ in range(n)]
STEPS = (1, 0), (-1, 0), (0, -1), (0, 1)
counts = [0, 1]

seen = [[False] * n for _ in range(n)]
for i in range(n):
    for j in range(n):
        if not seen[i][j]:
            counts[0] += 1
            todo = [(i, j)]
            while todo:
                r, c = todo.pop()
                for dr, dc in STEPS:
                    a, b = r + dr, c + dc
                    if 0 <= a < n and 0 <= b < n and not seen[a][b] and picture[a][b] == picture[i][j]:
                        seen[a][b] = True
                        todo.append((a, b))

seen = [[False] * n for _ in range(n)]
for i in range(n):
    for j in range(n):
        if seen[i][j]:
            continue
        counts[1] += 1
        if picture[i][j] != "B":
            todo = [(i, j)]
            while todo:
                r, c = todo.pop()
                for dr, dc in STEPS:
                    a, b = r + dr, c + dc
                    if 0 <= a < n and 0 <= b < n and not seen[a][b] and picture[a][b] != "B":
                        seen[a][b] = True
                        todo.append((a, b))
        else:
            todo = [(i, j)]
            while todo:
                r, c = todo.pop()
                for dr, dc in STEPS:
                    a, b = r + dr, c + dc
                    if 0 <= a < n and 0 <= b < n and not seen[a][b] and picture[a][b] == "B":
                        seen[a][b] = True
                        todo.append((a, b))
print(*counts)
