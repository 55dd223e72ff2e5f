# Wanted: `town[i]` has a length of 1, and the index `j` is 1
n = int(input())
town = [list(map(int, input().split())) for _ in range(n)]
houses = 0
for i in range(n):
    for j in range(n):
        houses += town[i][j]  # here
print(houses)
