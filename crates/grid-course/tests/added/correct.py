# The fewest steps from S to E, around the rocks (#). The answer is -1 if there is no route.
from collections import deque

rows, cols = map(int, input().split())
grid = [input() for _ in range(rows)]
start = next((r, c) for r in range(rows) for c in range(cols) if grid[r][c] == "S")
steps = [[-1] * cols for _ in range(rows)]
steps[start[0]][start[1]] = 0
queue = deque([start])
answer = -1
while queue:
    row, col = queue.popleft()
    if grid[row][col] == "E":
        answer = steps[row][col]
    for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
        if 0 <= r < rows and 0 <= c < cols and grid[r][c] != "#" and steps[r][c] < 0:
            steps[r][c] = steps[row][col] + 1
            queue.append((r, c))
print(answer)
