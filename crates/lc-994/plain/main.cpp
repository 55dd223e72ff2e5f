// One search starts from all the rotten oranges at once, and takes a level in each minute.

#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int FRESH = 1, ROTTEN = 2;

class Solution {
public:
    int orangesRotting(std::vector<std::vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size(), fresh = 0;
        std::queue<std::pair<int, int>> queue;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] == ROTTEN) queue.emplace(row, col);
                if (grid[row][col] == FRESH) fresh++;
            }
        }

        int minutes = 0;
        while (!queue.empty() && fresh > 0) {
            int size = queue.size();
            for (int taken = 0; taken < size; taken++) {
                auto [row, col] = queue.front();
                queue.pop();
                for (auto [down, right] : STEPS) {
                    int next_row = row + down, next_col = col + right;
                    if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
                    if (grid[next_row][next_col] == FRESH) {
                        grid[next_row][next_col] = ROTTEN;
                        fresh--;
                        queue.emplace(next_row, next_col);
                    }
                }
            }
            minutes++;
        }
        return fresh > 0 ? -1 : minutes;
    }
};
