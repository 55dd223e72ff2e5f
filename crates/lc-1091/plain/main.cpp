// A breadth-first search with eight steps, in which the start counts as one cell.

#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1},
                                         {0, 1},   {1, -1}, {1, 0},  {1, 1}};

class Solution {
public:
    int shortestPathBinaryMatrix(std::vector<std::vector<int>>& grid) {
        // No move leads onto the start, so nothing else checks it.
        if (grid[0][0] == 1) return -1;
        int side = static_cast<int>(grid.size());
        std::vector length(side, std::vector<int>(side, 0));
        length[0][0] = 1;
        std::queue<std::pair<int, int>> queue;
        queue.emplace(0, 0);
        while (!queue.empty()) {
            auto [row, col] = queue.front();
            queue.pop();
            for (auto [down, right] : STEPS) {
                int next_row = row + down, next_col = col + right;
                if (next_row < 0 || next_row >= side || next_col < 0 || next_col >= side) continue;
                if (grid[next_row][next_col] == 0 && length[next_row][next_col] == 0) {
                    length[next_row][next_col] = length[row][col] + 1;
                    queue.emplace(next_row, next_col);
                }
            }
        }

        int answer = length[side - 1][side - 1];
        return answer == 0 ? -1 : answer;
    }
};
