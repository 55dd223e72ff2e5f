// A later route to a cell is worth following only if it has more jumps left.

#include <array>
#include <iostream>
#include <queue>
#include <vector>

// Rows down, columns right, and the jumps that the move uses up.
constexpr int MOVES[12][3] = {{-1, 0, 0},  {1, 0, 0},  {0, -1, 0},  {0, 1, 0},
                              {-2, -1, 1}, {-2, 1, 1}, {-1, -2, 1}, {-1, 2, 1},
                              {1, -2, 1},  {1, 2, 1},  {2, -1, 1},  {2, 1, 1}};

int main() {
    std::ios::sync_with_stdio(false);
    int jumps, cols, rows;
    std::cin >> jumps >> cols >> rows;  // The columns come first.
    std::vector obstacles(rows, std::vector<int>(cols));
    for (auto& line : obstacles) {
        for (int& cell : line) std::cin >> cell;
    }

    // Starting at -1 also turns away a jump when none is left.
    std::vector most_left(rows, std::vector<int>(cols, -1));
    most_left[0][0] = jumps;
    std::queue<std::array<int, 4>> queue;
    queue.push({0, 0, jumps, 0});
    while (!queue.empty()) {
        auto [row, col, left, moves] = queue.front();
        queue.pop();
        if (row == rows - 1 && col == cols - 1) {
            std::cout << moves << '\n';
            return 0;
        }
        for (auto [down, right, used] : MOVES) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (!obstacles[next_row][next_col] && left - used > most_left[next_row][next_col]) {
                most_left[next_row][next_col] = left - used;
                queue.push({next_row, next_col, left - used, moves + 1});
            }
        }
    }

    std::cout << "-1\n";
}
