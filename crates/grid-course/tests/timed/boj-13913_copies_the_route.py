# Wanted: takes more time than any other line
from collections import deque

start, goal = map(int, input().split())
seen = {start}
todo = deque([[start]])
while todo[0][-1] != goal:
    route = todo.popleft()
    for place in (route[-1] - 1, route[-1] + 1, route[-1] * 2):
        if 0 <= place <= 100000 and place not in seen:
            seen.add(place)
            todo.append(route + [place])  # here
print(len(todo[0]) - 1)
print(*todo[0])
