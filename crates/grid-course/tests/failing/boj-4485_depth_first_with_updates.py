# Wanted: takes far more turns than a search needs
import sys

number = 0
while n := int(input()):
    cave = [list(map(int, sys.stdin.readline().split())) for _ in range(n)]
    least = [[10**9] * n for _ in range(n)]
    least[0][0] = cave[0][0]
    stack = [(0, 0)]
    while stack:  # here
        x, y = stack.pop()
        for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
            if 0 <= a < n and 0 <= b < n and least[x][y] + cave[a][b] < least[a][b]:
                least[a][b] = least[x][y] + cave[a][b]
                stack.append((a, b))
    number += 1
    print(f"Problem {number}: {least[-1][-1]}")
