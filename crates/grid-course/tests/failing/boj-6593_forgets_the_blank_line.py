# Wanted: It had just read line .* which is blank
while True:
    floors, rows, cols = map(int, input().split())  # here
    if floors == 0:
        break
    building = []
    for floor in range(floors):
        if floor > 0:
            input()
        building.append([input() for _ in range(rows)])
    print("Trapped!")
