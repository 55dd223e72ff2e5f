// A state is a cell together with the time, since the time says where the walls are.

#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr int SIDE = 8;
// The eight neighbours, and {0, 0} for staying in place.
constexpr std::pair<int, int> STEPS[] = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 0},
                                         {0, 1},   {1, -1}, {1, 0},  {1, 1}};

int main() {
    std::ios::sync_with_stdio(false);
    std::vector<std::string> board(SIDE);
    for (auto& line : board) std::cin >> line;
    // A wall that is here now began as many rows higher as seconds have passed.
    auto is_wall = [&](int row, int col, int time) {
        return row >= time && board[row - time][col] == '#';
    };

    bool seen[SIDE + 1][SIDE][SIDE] = {};
    std::queue<std::array<int, 3>> queue;
    queue.push({SIDE - 1, 0, 0});
    while (!queue.empty()) {
        auto [row, col, time] = queue.front();
        queue.pop();
        // Once the last wall has dropped off the board, the way is free.
        if (time == SIDE) {
            std::cout << "1\n";
            return 0;
        }
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= SIDE || next_col < 0 || next_col >= SIDE) continue;
            if (is_wall(next_row, next_col, time) || is_wall(next_row, next_col, time + 1))
                continue;
            if (!seen[time + 1][next_row][next_col]) {
                seen[time + 1][next_row][next_col] = true;
                queue.push({next_row, next_col, time + 1});
            }
        }
    }

    std::cout << "0\n";
}
