"""Dijkstra's search: the queue always gives out the cell that is cheapest to reach."""

import heapq
import sys

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def least_cost(cave: list[list[int]]) -> int:
    side = len(cave)
    best = [[sys.maxsize] * side for _ in range(side)]
    best[0][0] = cave[0][0]
    # The cost comes first, since a heap gives out its smallest entry.
    queue = [(cave[0][0], 0, 0)]
    while queue:
        cost, row, col = heapq.heappop(queue)
        if cost > best[row][col]:
            continue  # A cheaper route has been here since this entry was made.
        for down, right in STEPS:
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < side and 0 <= next_col < side):
                continue
            next_cost = cost + cave[next_row][next_col]
            if next_cost < best[next_row][next_col]:
                best[next_row][next_col] = next_cost
                heapq.heappush(queue, (next_cost, next_row, next_col))
    return best[side - 1][side - 1]


def main() -> None:
    test = 0
    while side := int(input()):
        test += 1
        cave = [list(map(int, input().split())) for _ in range(side)]
        print(f"Problem {test}: {least_cost(cave)}")


main()
