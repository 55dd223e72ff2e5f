// Each search erases one island, and counts its cells.

#include <algorithm>
#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Turns the island that holds this cell into water, and returns its area.
int sink(std::vector<std::vector<int>>& grid, int first_row, int first_col) {
    int rows = grid.size(), cols = grid[0].size(), area = 0;
    grid[first_row][first_col] = 0;
    std::queue<std::pair<int, int>> queue;
    queue.emplace(first_row, first_col);
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        area++;
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (grid[next_row][next_col] == 1) {
                grid[next_row][next_col] = 0;
                queue.emplace(next_row, next_col);
            }
        }
    }
    return area;
}

class Solution {
public:
    int maxAreaOfIsland(std::vector<std::vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size(), largest = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] == 1) largest = std::max(largest, sink(grid, row, col));
            }
        }
        return largest;
    }
};
