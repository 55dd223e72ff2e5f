// A state is a cell together with the number of walls broken on the way to it, 0 or 1.

#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// length[broken][row][col] is 0 until a route reaches that state.
int length[2][1000][1000];

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> maze(rows);
    for (auto& line : maze) std::cin >> line;

    length[0][0][0] = 1;
    std::queue<std::array<int, 3>> queue;
    queue.push({0, 0, 0});
    while (!queue.empty()) {
        auto [row, col, broken] = queue.front();
        queue.pop();
        if (row == rows - 1 && col == cols - 1) {
            std::cout << length[broken][row][col] << '\n';
            return 0;
        }
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            int next_broken = broken + (maze[next_row][next_col] - '0');
            if (next_broken <= 1 && length[next_broken][next_row][next_col] == 0) {
                length[next_broken][next_row][next_col] = length[broken][row][col] + 1;
                queue.push({next_row, next_col, next_broken});
            }
        }
    }

    std::cout << "-1\n";
}
