// A cell is searched again only by a route that has more breaks left.

#include <array>
#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

class Solution {
public:
    int shortestPath(std::vector<std::vector<int>>& grid, int k) {
        int rows = static_cast<int>(grid.size()), cols = static_cast<int>(grid[0].size());
        std::vector most_left(rows, std::vector<int>(cols, -1));
        most_left[0][0] = k;
        std::queue<std::array<int, 4>> queue;
        queue.push({0, 0, k, 0});
        while (!queue.empty()) {
            auto [row, col, left, moves] = queue.front();
            queue.pop();
            if (row == rows - 1 && col == cols - 1) return moves;
            for (auto [down, right] : STEPS) {
                int next_row = row + down, next_col = col + right;
                if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
                // With no break left for a wall this is -1, which beats nothing.
                int next_left = left - grid[next_row][next_col];
                if (next_left > most_left[next_row][next_col]) {
                    most_left[next_row][next_col] = next_left;
                    queue.push({next_row, next_col, next_left, moves + 1});
                }
            }
        }
        return -1;
    }
};
