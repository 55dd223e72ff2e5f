// The fire and the runner share one queue, with the fire in front so that it wins ties.

#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> maze(rows);
    for (auto& line : maze) std::cin >> line;

    std::queue<std::array<int, 3>> queue;
    for (char who : {'F', 'J'}) {
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (maze[row][col] == who) queue.push({row, col, 0});
            }
        }
    }

    while (!queue.empty()) {
        auto [row, col, minute] = queue.front();
        queue.pop();
        char who = maze[row][col];
        if (who == 'J' && (row == 0 || row == rows - 1 || col == 0 || col == cols - 1)) {
            std::cout << minute + 1 << '\n';
            return 0;
        }
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            // Fire that only follows J's steps can never overtake, so it stops there.
            if (maze[next_row][next_col] == '.') {
                maze[next_row][next_col] = who;
                queue.push({next_row, next_col, minute + 1});
            }
        }
    }

    std::cout << "IMPOSSIBLE\n";
}
