// A later route to a cell is worth following only if it has broken fewer walls.

#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols, budget;
    std::cin >> rows >> cols >> budget;
    std::vector<std::string> maze(rows);
    for (auto& line : maze) std::cin >> line;

    // Starting at one more than the budget also turns away a route that is over it.
    std::vector fewest_broken(rows, std::vector<int>(cols, budget + 1));
    fewest_broken[0][0] = 0;
    std::queue<std::array<int, 4>> queue;
    queue.push({0, 0, 0, 1});
    while (!queue.empty()) {
        auto [row, col, broken, length] = queue.front();
        queue.pop();
        if (row == rows - 1 && col == cols - 1) {
            std::cout << length << '\n';
            return 0;
        }
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            int next_broken = broken + (maze[next_row][next_col] - '0');
            if (next_broken < fewest_broken[next_row][next_col]) {
                fewest_broken[next_row][next_col] = next_broken;
                queue.push({next_row, next_col, next_broken, length + 1});
            }
        }
    }

    std::cout << "-1\n";
}
