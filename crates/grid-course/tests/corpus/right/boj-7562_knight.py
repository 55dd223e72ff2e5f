import sys
from collections import deque

input = sys.stdin.readline
moves = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


def bfs(start, end):
    queue = deque([(*start, 0)])
    visited = {start}
    while queue:
        x, y, cnt = queue.popleft()
        if (x, y) == end:
            return cnt
        for dx, dy in moves:
            nx, ny = x + dx, y + dy
            if 0 <= nx < size and 0 <= ny < size and (nx, ny) not in visited:
                visited.add((nx, ny))
                queue.append((nx, ny, cnt + 1))


for _ in range(int(input())):
    size = int(input())
    print(bfs(tuple(map(int, input().split())), tuple(map(int, input().split()))))
