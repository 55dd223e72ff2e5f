// A breadth-first search over the cells on which the robot can stop.

#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int solution(std::vector<std::string> board) {
    int rows = static_cast<int>(board.size()), cols = static_cast<int>(board[0].size());
    auto is_open = [&](int row, int col) {
        return row >= 0 && row < rows && col >= 0 && col < cols && board[row][col] != 'D';
    };

    std::vector moves(rows, std::vector<int>(cols, -1));
    std::queue<std::pair<int, int>> queue;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (board[row][col] != 'R') continue;
            moves[row][col] = 0;
            queue.emplace(row, col);
        }
    }

    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        if (board[row][col] == 'G') return moves[row][col];
        for (auto [down, right] : STEPS) {
            // The cells that it slides over are not marked, since it cannot turn there.
            int stop_row = row, stop_col = col;
            while (is_open(stop_row + down, stop_col + right)) {
                stop_row += down;
                stop_col += right;
            }
            if (moves[stop_row][stop_col] == -1) {
                moves[stop_row][stop_col] = moves[row][col] + 1;
                queue.emplace(stop_row, stop_col);
            }
        }
    }
    return -1;
}
