"""A free move goes to the front of the queue, and a move of one second goes to the
back.
"""

from collections import deque

# A route that goes past 100,000 is never faster than the best one that does not.
LAST = 100_000
NEVER = LAST + 1


def main() -> None:
    start, goal = map(int, input().split())

    seconds = [NEVER] * (LAST + 1)
    seconds[start] = 0
    queue = deque([start])
    # A position's time is final when it leaves the queue, and not when it enters.
    while (position := queue.popleft()) != goal:
        for following, cost in (
            (2 * position, 0),
            (position - 1, 1),
            (position + 1, 1),
        ):
            if 0 <= following <= LAST and seconds[position] + cost < seconds[following]:
                seconds[following] = seconds[position] + cost
                if cost == 0:
                    queue.appendleft(following)
                else:
                    queue.append(following)

    print(seconds[goal])


main()
