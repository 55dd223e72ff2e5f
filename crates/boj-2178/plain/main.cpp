// A breadth-first search in which the start already counts as one cell.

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
    // The digits have no spaces between them, so a row is read as a string.
    std::vector<std::string> maze(rows);
    for (auto& line : maze) std::cin >> line;

    // 0 means that no route has reached the cell yet.
    std::vector length(rows, std::vector<int>(cols, 0));
    length[0][0] = 1;
    std::queue<std::pair<int, int>> queue;
    queue.emplace(0, 0);
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (maze[next_row][next_col] == '1' && length[next_row][next_col] == 0) {
                length[next_row][next_col] = length[row][col] + 1;
                queue.emplace(next_row, next_col);
            }
        }
    }

    std::cout << length[rows - 1][cols - 1] << '\n';
}
