from collections import deque


def meet():
    tables = [{(0, 0): 1}, {(rows - 1, cols - 1): 1}]
    queues = [deque(table) for table in tables]
    while True:
        side = int(len(queues[1]) < len(queues[0]))
        own, other, queue = tables[side], tables[1 - side], queues[side]
        for _ in range(len(queue)):
            r, c = queue.popleft()
            for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if (y, x) in other:
                    return own[r, c] + other[y, x]
                if 0 <= y < rows and 0 <= x < cols and maze[y][x] == "1" and (y, x) not in own:
                    own[y, x] = own[r, c] + 1
                    queue.append((y, x))


rows, cols = map(int, input().split())
maze = [input() for _ in range(rows)]
answer = meet()
print(answer)
