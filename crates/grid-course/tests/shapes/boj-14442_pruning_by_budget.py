from collections import deque


def search():
    most_left = [[-1] * cols for _ in range(rows)]
    most_left[0][0] = budget
    queue = deque([(0, 0, budget, 1)])
    while queue:
        r, c, left, cells = queue.popleft()
        if (r, c) == (rows - 1, cols - 1):
            return cells
        for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= y < rows and 0 <= x < cols and left - int(maze[y][x]) > most_left[y][x]:
                most_left[y][x] = left - int(maze[y][x])
                queue.append((y, x, most_left[y][x], cells + 1))
    return -1


rows, cols, budget = map(int, input().split())
maze = [input() for _ in range(rows)]
answer = search()
print(answer)
