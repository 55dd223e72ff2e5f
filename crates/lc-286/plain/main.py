"""One search starts from all the gates at once, and writes its distances into the rooms."""

from collections import deque

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))
GATE, ROOM = 0, 2147483647


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, cols = len(rooms), len(rooms[0])
        cells = [(row, col) for row in range(rows) for col in range(cols)]
        queue = deque((row, col) for row, col in cells if rooms[row][col] == GATE)
        while queue:
            row, col = queue.popleft()
            for down, right in STEPS:
                next_row, next_col = row + down, col + right
                if not (0 <= next_row < rows and 0 <= next_col < cols):
                    continue
                if rooms[next_row][next_col] == ROOM:
                    rooms[next_row][next_col] = rooms[row][col] + 1
                    queue.append((next_row, next_col))
