// A state is the robot's upper or left cell, and 1 if it stands upright or else 0.

#include <algorithm>
#include <array>
#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

using Board = std::vector<std::vector<int>>;
using State = std::array<int, 3>;

bool is_open(const Board& board, int row, int col) {
    int side = board.size();
    return row >= 0 && row < side && col >= 0 && col < side && board[row][col] == 0;
}

std::vector<State> next_states(const Board& board, int row, int col, int upright) {
    int end_row = row + upright, end_col = col + 1 - upright;
    std::vector<State> states;
    for (auto [down, right] : STEPS) {
        if (!is_open(board, row + down, col + right) || !is_open(board, end_row + down, end_col + right)) continue;
        states.push_back({row + down, col + right, upright});
        // A shift sideways and the two turns to that side need the same cells.
        if ((right != 0) == (upright == 1)) {
            int up = std::min(down, 0), left = std::min(right, 0);
            states.push_back({row + up, col + left, 1 - upright});
            states.push_back({end_row + up, end_col + left, 1 - upright});
        }
    }
    return states;
}

int solution(Board board) {
    int side = board.size();
    // -1 means that no route has reached the state yet.
    std::vector moves(2, Board(side, std::vector<int>(side, -1)));
    moves[0][0][0] = 0;
    std::queue<State> queue;
    queue.push({0, 0, 0});
    while (!queue.empty()) {
        auto [row, col, upright] = queue.front();
        queue.pop();
        if (row + upright == side - 1 && col + 1 - upright == side - 1) return moves[upright][row][col];
        for (auto [next_row, next_col, next_upright] : next_states(board, row, col, upright)) {
            if (moves[next_upright][next_row][next_col] == -1) {
                moves[next_upright][next_row][next_col] = moves[upright][row][col] + 1;
                queue.push({next_row, next_col, next_upright});
            }
        }
    }
    return -1;
}
