"""The board is laid out as a line, and a state is the number of a square."""

from collections import deque


class Solution:
    def snakesAndLadders(self, board: list[list[int]]) -> int:
        # There is no square 0.
        leads = [-1]
        for up, line in enumerate(reversed(board)):
            leads.extend(line if up % 2 == 0 else reversed(line))
        last = len(leads) - 1

        # -1 means that no move has ended on the square yet.
        moves = [-1] * (last + 1)
        moves[1] = 0
        queue = deque([1])
        while queue:
            square = queue.popleft()
            for landing in range(square + 1, min(square + 6, last) + 1):
                end = landing if leads[landing] == -1 else leads[landing]
                if moves[end] == -1:
                    moves[end] = moves[square] + 1
                    queue.append(end)
        return moves[last]
