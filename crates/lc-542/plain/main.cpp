// One search starts from all the zeros at once.

#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

class Solution {
public:
    std::vector<std::vector<int>> updateMatrix(std::vector<std::vector<int>>& mat) {
        int rows = static_cast<int>(mat.size()), cols = static_cast<int>(mat[0].size());
        // -1 means that no route has reached the cell yet.
        std::vector moves(rows, std::vector<int>(cols, -1));
        std::queue<std::pair<int, int>> queue;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (mat[row][col] != 0) continue;
                moves[row][col] = 0;
                queue.emplace(row, col);
            }
        }

        while (!queue.empty()) {
            auto [row, col] = queue.front();
            queue.pop();
            for (auto [down, right] : STEPS) {
                int next_row = row + down, next_col = col + right;
                if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
                if (moves[next_row][next_col] == -1) {
                    moves[next_row][next_col] = moves[row][col] + 1;
                    queue.emplace(next_row, next_col);
                }
            }
        }
        return moves;
    }
};
