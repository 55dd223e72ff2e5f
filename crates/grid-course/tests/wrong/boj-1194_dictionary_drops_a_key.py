# Wanted: hold only the key that was picked up last .* "keys: ab" .* In line 18
from collections import deque


def escape(maze):
    start = next((i, row.index("0"), 0) for i, row in enumerate(maze) if "0" in row)
    moves = {start: 0}
    todo = deque([start])
    while todo:
        x, y, keys = state = todo.popleft()
        if maze[x][y] == "1":
            return moves[state]
        for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            symbol = maze[a][b] if 0 <= a < n and 0 <= b < m else "#"
            if symbol == "#" or symbol.isupper() and not keys >> ord(symbol) - 65 & 1:
                continue
            held = 1 << ord(symbol) - 97 if symbol.islower() else keys
            if (a, b, held) not in moves:
                moves[a, b, held] = moves[state] + 1
                todo.append((a, b, held))
    return -1


n, m = map(int, input().split())
print(escape([input() for _ in range(n)]))
