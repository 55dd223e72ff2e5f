class Solution:
    def swimInWater(self, grid):
        side = len(grid)

        def can_cross(level):
            stack = [(0, 0)] if grid[0][0] <= level else []
            seen = set(stack)
            while stack:
                r, c = stack.pop()
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= y < side and 0 <= x < side and grid[y][x] <= level and (y, x) not in seen:
                        seen.add((y, x))
                        stack.append((y, x))
            return (side - 1, side - 1) in seen

        low, answer = 0, side * side
        while low < answer:
            middle = (low + answer) // 2
            if can_cross(middle):
                answer = middle
            else:
                low = middle + 1
        return int(answer)
