# Wanted: paint() calls itself .* calls deep
def paint(x, y):
    if x < 0 or y < 0 or x >= n or y >= m or paper[x][y] != "1":
        return 0
    paper[x][y] = "0"
    return 1 + paint(x + 1, y) + paint(x - 1, y) + paint(x, y + 1) + paint(x, y - 1)  # here


n, m = map(int, input().split())
paper = [input().split() for _ in range(n)]
sizes = [paint(i, j) for i in range(n) for j in range(m)]
print(sum(size > 0 for size in sizes))
print(max(sizes))
