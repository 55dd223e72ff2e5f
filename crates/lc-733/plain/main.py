"""The flood paints a cell, and then calls itself for each neighbour of the old colour."""

STEPS = ((-1, 0), (1, 0), (0, -1), (0, 1))


def paint(image: list[list[int]], row: int, col: int, color: int) -> None:
    rows, cols, old = len(image), len(image[0]), image[row][col]
    image[row][col] = color
    for down, right in STEPS:
        next_row, next_col = row + down, col + right
        if not (0 <= next_row < rows and 0 <= next_col < cols):
            continue
        if image[next_row][next_col] == old:
            paint(image, next_row, next_col, color)


class Solution:
    def floodFill(
        self, image: list[list[int]], sr: int, sc: int, color: int
    ) -> list[list[int]]:
        # Paint of the same colour would mark nothing, and the flood would never end.
        if image[sr][sc] != color:
            paint(image, sr, sc, color)
        return image
