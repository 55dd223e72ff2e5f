"""One worm guards a whole group of cabbages, so the answer is the number of groups."""

import sys
from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def count_groups(unguarded: set[tuple[int, int]]) -> int:
    groups = 0
    while unguarded:
        groups += 1
        queue = deque([unguarded.pop()])
        while queue:
            row, col = queue.popleft()
            for down, right in STEPS:
                neighbour = (row + down, col + right)
                # A cell off the field is not in the set, so it needs no check.
                if neighbour in unguarded:
                    unguarded.remove(neighbour)
                    queue.append(neighbour)
    return groups


def main() -> None:
    for _ in range(int(input())):
        _cols, _rows, count = map(int, sys.stdin.readline().split())
        cabbages = set()
        for _ in range(count):
            col, row = map(int, sys.stdin.readline().split())
            cabbages.add((row, col))
        print(count_groups(cabbages))


main()
