// A search climbs from the shore of each ocean, against the flow of the water.

#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

using Table = std::vector<std::vector<int>>;

// Tells for each cell whether its water reaches this row or this column.
std::vector<std::vector<bool>> climb(const Table& heights, int shore_row, int shore_col) {
    int rows = heights.size(), cols = heights[0].size();
    std::vector drains(rows, std::vector<bool>(cols));
    std::queue<std::pair<int, int>> queue;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (row != shore_row && col != shore_col) continue;
            drains[row][col] = true;
            queue.emplace(row, col);
        }
    }
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (!drains[next_row][next_col] && heights[next_row][next_col] >= heights[row][col]) {
                drains[next_row][next_col] = true;
                queue.emplace(next_row, next_col);
            }
        }
    }
    return drains;
}

class Solution {
public:
    Table pacificAtlantic(Table& heights) {
        int rows = heights.size(), cols = heights[0].size();
        auto pacific = climb(heights, 0, 0), atlantic = climb(heights, rows - 1, cols - 1);
        Table both;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (pacific[row][col] && atlantic[row][col]) both.push_back({row, col});
            }
        }
        return both;
    }
};
