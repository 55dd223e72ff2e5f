# The second count asks the wrong table whether a cell is new, so it begins a search at every cell.
n = int(input())
first = [list(input()) for _ in range(n)]
second = [["R" if c == "G" else c for c in row] for row in first]
original = [row[:] for row in first]


def erase_first(r, c):
    colour, first[r][c] = first[r][c], "."
    todo = [(r, c)]
    while todo:
        r, c = todo.pop()
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= a < n and 0 <= b < n and first[a][b] == colour:
                first[a][b] = "."
                todo.append((a, b))


def erase_second(r, c):
    kind = "B" if original[r][c] == "B" else "R"
    second[r][c] = "."
    todo = [(r, c)]
    while todo:
        r, c = todo.pop()
        for a, b in (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1):
            if 0 <= a < n and 0 <= b < n and second[a][b] == kind:
                second[a][b] = "."
                todo.append((a, b))


normal = blind = 0
for i in range(n):
    for j in range(n):
        if first[i][j] != ".":
            erase_first(i, j)
            normal += 1
        if original[i][j] != ".":
            erase_second(i, j)
            blind += 1
print(normal, blind)
