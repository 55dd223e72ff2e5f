// A step onto an open cell goes to the front of the queue, and one onto a wall to the back.

#include <deque>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int NOT_REACHED = -1;

int main() {
    std::ios::sync_with_stdio(false);
    int cols, rows;
    std::cin >> cols >> rows;  // The columns come first.
    std::vector<std::string> maze(rows);
    for (auto& line : maze) std::cin >> line;

    std::vector broken(rows, std::vector<int>(cols, NOT_REACHED));
    broken[0][0] = 0;
    std::deque<std::pair<int, int>> queue = {{0, 0}};
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop_front();
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            // A cell costs the same from every side, so the first offer is the best.
            if (broken[next_row][next_col] != NOT_REACHED) continue;
            if (maze[next_row][next_col] == '0') {
                broken[next_row][next_col] = broken[row][col];
                queue.emplace_front(next_row, next_col);
            } else {
                broken[next_row][next_col] = broken[row][col] + 1;
                queue.emplace_back(next_row, next_col);
            }
        }
    }

    std::cout << broken[rows - 1][cols - 1] << '\n';
}
