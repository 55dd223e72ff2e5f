// One search from the edge finds the cells that are safe. All the others become X.

#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

class Solution {
public:
    void solve(std::vector<std::vector<char>>& board) {
        int rows = board.size(), cols = board[0].size();

        std::vector is_safe(rows, std::vector<bool>(cols));
        std::queue<std::pair<int, int>> queue;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                bool is_on_edge = row == 0 || row == rows - 1 || col == 0 || col == cols - 1;
                if (is_on_edge && board[row][col] == 'O') {
                    is_safe[row][col] = true;
                    queue.emplace(row, col);
                }
            }
        }
        while (!queue.empty()) {
            auto [row, col] = queue.front();
            queue.pop();
            for (auto [down, right] : STEPS) {
                int next_row = row + down, next_col = col + right;
                if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
                if (board[next_row][next_col] == 'O' && !is_safe[next_row][next_col]) {
                    is_safe[next_row][next_col] = true;
                    queue.emplace(next_row, next_col);
                }
            }
        }

        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) board[row][col] = is_safe[row][col] ? 'O' : 'X';
        }
    }
};
