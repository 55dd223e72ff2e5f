// The flood paints a cell, and then calls itself for each neighbour of the old colour.

#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

using Image = std::vector<std::vector<int>>;

void paint(Image& image, int row, int col, int color) {
    int rows = image.size(), cols = image[0].size(), old = image[row][col];
    image[row][col] = color;
    for (auto [down, right] : STEPS) {
        int next_row = row + down, next_col = col + right;
        if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
        if (image[next_row][next_col] == old) paint(image, next_row, next_col, color);
    }
}

class Solution {
public:
    Image floodFill(Image& image, int sr, int sc, int color) {
        // Paint of the same colour would mark nothing, and the flood would never end.
        if (image[sr][sc] != color) paint(image, sr, sc, color);
        return image;
    }
};
