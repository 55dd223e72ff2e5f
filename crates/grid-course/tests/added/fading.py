# For two days, each light that has a dark neighbour fades by one. How much light is left?
rows, cols = map(int, input().split())
light = [list(map(int, input().split())) for _ in range(rows)]
for _ in range(2):
    before = [row[:] for row in light]
    for r in range(rows):
        for c in range(cols):
            fades = 0
            for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= a < rows and 0 <= b < cols and before[a][b] == 0:
                    fades = 1
            light[r][c] = max(0, light[r][c] - fades)
print(sum(map(sum, light)))
