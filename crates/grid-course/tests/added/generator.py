import random
import sys

random.seed(int(sys.argv[1]))
rows, cols = random.randint(2, 5), random.randint(2, 5)
cells = [random.choice(".........###~") for _ in range(rows * cols - 2)] + ["S", "E"]
random.shuffle(cells)
print(rows, cols)
for row in range(rows):
    print("".join(cells[row * cols : (row + 1) * cols]))
