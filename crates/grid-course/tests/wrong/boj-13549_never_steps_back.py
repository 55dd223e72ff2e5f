# Wanted: `time` .* by a step left
from collections import deque

start, goal = map(int, input().split())
time = [-1] * 200001
time[start] = 0
todo = deque([start])
while time[goal] < 0:
    at = todo.popleft()
    if 2 * at <= 200000 and time[2 * at] < 0:
        time[2 * at] = time[at]
        todo.appendleft(2 * at)
    for to in (at - 1, at + 1) if at > goal else (at + 1,):
        if 0 <= to <= 200000 and time[to] < 0:
            time[to] = time[at] + 1
            todo.append(to)
print(time[goal])
