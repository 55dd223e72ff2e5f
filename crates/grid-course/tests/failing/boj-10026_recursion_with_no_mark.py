# Wanted: cells that it is already in
def fill(picture, seen, x, y):
    for a, b in ((x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1)):
        if 0 <= a < n and 0 <= b < n and (a, b) not in seen and picture[a][b] == picture[x][y]:
            fill(picture, seen, a, b)  # here
    seen.add((x, y))


def areas(picture):
    seen, count = set(), 0
    for i in range(n):
        for j in range(n):
            if (i, j) not in seen:
                fill(picture, seen, i, j)
                count += 1
    return count


n = int(input())
rows = [input() for _ in range(n)]
print(areas(rows), areas([row.replace("G", "R") for row in rows]))
