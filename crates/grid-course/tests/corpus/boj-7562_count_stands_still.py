# An entry hands its count on without adding the jump.
from collections import deque

for _ in range(int(input())):
    n = int(input())
    start = tuple(map(int, input().split()))
    goal = tuple(map(int, input().split()))
    seen = {start}
    todo = deque([(*start, 0)])
    while todo:
        r, c, count = todo.popleft()
        if (r, c) == goal:
            print(count)
            break
        for dr, dc in (1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1):
            a, b = r + dr, c + dc
            if 0 <= a < n and 0 <= b < n and (a, b) not in seen:
                seen.add((a, b))
                todo.append((a, b, count))
