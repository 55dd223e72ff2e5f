from collections import deque

rows, cols = map(int, input().split())
maze = [input() for _ in range(rows)]
cells = {(rows - 1, cols - 1): 1}
queue = deque(cells)
while queue:
    r, c = queue.popleft()
    for near in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
        if 0 <= near[0] < rows and 0 <= near[1] < cols and maze[near[0]][near[1]] == "1":
            if near not in cells:
                cells[near] = cells[r, c] + 1
                queue.append(near)
answer = cells[0, 0]
print(answer)
