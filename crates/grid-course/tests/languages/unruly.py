import sys

sys.setrecursionlimit(10**6)


def deep(depth):
    return max(deep(depth - 1), 0) if depth else 1


behaviour, kept = input(), []
while behaviour == "spin":
    pass
assert behaviour != "crash", "out of cheese"
for _ in range(400 if behaviour in ("garbage", "hoard") else 0):
    if behaviour == "garbage":
        kept.clear()
    kept.append(b"x" * (len(behaviour) << 18))
print(7 if behaviour == "wrong" else deep(50000 if behaviour == "deep" else 0))
