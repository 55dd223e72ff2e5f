// Dijkstra's algorithm, where a route costs as much as its highest cell.

#include <algorithm>
#include <array>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

class Solution {
public:
    int swimInWater(std::vector<std::vector<int>>& grid) {
        int side = static_cast<int>(grid.size());
        std::vector earliest(side, std::vector<int>(side, -1));
        earliest[0][0] = grid[0][0];
        // An entry is a time, a row and a column.
        using Entry = std::array<int, 3>;
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
        heap.push({grid[0][0], 0, 0});
        while (earliest[side - 1][side - 1] == -1) {
            auto [time, row, col] = heap.top();
            heap.pop();
            for (auto [down, right] : STEPS) {
                int next_row = row + down, next_col = col + right;
                if (next_row < 0 || next_row >= side || next_col < 0 || next_col >= side) continue;
                // Times only grow, so the first offer of a cell is its best.
                if (earliest[next_row][next_col] == -1) {
                    earliest[next_row][next_col] = std::max(time, grid[next_row][next_col]);
                    heap.push({earliest[next_row][next_col], next_row, next_col});
                }
            }
        }
        return earliest[side - 1][side - 1];
    }
};
