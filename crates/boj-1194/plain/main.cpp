// A state is a cell together with the keys held, one bit for each key.

#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

bool seen[1 << 6][50][50];

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> maze(rows);
    for (auto& line : maze) std::cin >> line;
    std::queue<std::array<int, 4>> queue;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (maze[row][col] == '0') {
                seen[0][row][col] = true;
                queue.push({row, col, 0, 0});
            }
        }
    }

    while (!queue.empty()) {
        auto [row, col, keys, moves] = queue.front();
        queue.pop();
        if (maze[row][col] == '1') {
            std::cout << moves << '\n';
            return 0;
        }
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            char symbol = maze[next_row][next_col];
            bool is_locked = symbol >= 'A' && symbol <= 'F' && !(keys & 1 << (symbol - 'A'));
            int next_keys = symbol >= 'a' ? keys | 1 << (symbol - 'a') : keys;
            if (symbol != '#' && !is_locked && !seen[next_keys][next_row][next_col]) {
                seen[next_keys][next_row][next_col] = true;
                queue.push({next_row, next_col, next_keys, moves + 1});
            }
        }
    }

    std::cout << "-1\n";
}
