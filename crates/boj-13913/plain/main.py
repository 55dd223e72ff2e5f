"""Each position remembers the one before it, and the route is read back from K."""

from collections import deque

# A route that goes past 100,000 is never faster than the best one that does not.
LAST = 100_000
NOT_REACHED = -1


def main() -> None:
    start, goal = map(int, input().split())

    previous = [NOT_REACHED] * (LAST + 1)
    previous[start] = start
    queue = deque([start])
    while previous[goal] == NOT_REACHED:
        position = queue.popleft()
        for following in (position - 1, position + 1, 2 * position):
            if 0 <= following <= LAST and previous[following] == NOT_REACHED:
                previous[following] = position
                queue.append(following)

    route = [goal]
    while route[-1] != start:
        route.append(previous[route[-1]])
    print(len(route) - 1)
    print(*reversed(route))


main()
