# A wall or the edge ends the loop over the turns, where it should skip one turn.
from collections import deque

w, h = map(int, input().split())
room = [input() for _ in range(h)]
start, goal = [(r, c) for r in range(h) for c in range(w) if room[r][c] == "C"]
STEPS = (-1, 0), (0, 1), (1, 0), (0, -1)
least = [[[10**9] * 4 for _ in range(w)] for _ in range(h)]
least[start[0]][start[1]] = [0] * 4
todo = deque((*start, heading, 0) for heading in range(4))
while todo:
    r, c, heading, mirrors = todo.popleft()
    for turn in -1, 0, 1:
        way = (heading + turn) % 4
        a, b = r + STEPS[way][0], c + STEPS[way][1]
        if not (0 <= a < h and 0 <= b < w) or room[a][b] == "*":
            break
        if mirrors + abs(turn) < least[a][b][way]:
            least[a][b][way] = mirrors + abs(turn)
            todo.append((a, b, way, mirrors + abs(turn)))
print(min(least[goal[0]][goal[1]]))
