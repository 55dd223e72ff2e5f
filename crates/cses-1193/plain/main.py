"""Each cell remembers the move that reached it, and the route is read back from B."""

from collections import deque

STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}


def find(maze: list[str], symbol: str) -> tuple[int, int]:
    row = next(row for row, line in enumerate(maze) if symbol in line)
    return row, maze[row].index(symbol)


def main() -> None:
    rows, cols = map(int, input().split())
    maze = [input().strip() for _ in range(rows)]
    start, goal = find(maze, "A"), find(maze, "B")

    # An empty text means that no move has reached the cell yet.
    reached_by = [[""] * cols for _ in range(rows)]
    reached_by[start[0]][start[1]] = "start"
    queue = deque([start])
    while queue:
        row, col = queue.popleft()
        for letter, (down, right) in STEPS.items():
            next_row, next_col = row + down, col + right
            if not (0 <= next_row < rows and 0 <= next_col < cols):
                continue
            if maze[next_row][next_col] != "#" and not reached_by[next_row][next_col]:
                reached_by[next_row][next_col] = letter
                queue.append((next_row, next_col))

    row, col = goal
    if not reached_by[row][col]:
        print("NO")
        return
    route = []
    while (row, col) != start:
        letter = reached_by[row][col]
        route.append(letter)
        down, right = STEPS[letter]
        row, col = row - down, col - right
    route.reverse()
    print("YES", len(route), "".join(route), sep="\n")


main()
