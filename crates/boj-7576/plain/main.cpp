// One search starts from all the ripe tomatoes at once.

#include <array>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int UNRIPE = 0, RIPE = 1;

int main() {
    std::ios::sync_with_stdio(false);
    int cols, rows;
    std::cin >> cols >> rows;  // The columns come first.
    std::vector tray(rows, std::vector<int>(cols, UNRIPE));
    int unripe = 0;
    std::queue<std::array<int, 3>> queue;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            std::cin >> tray[row][col];
            if (tray[row][col] == RIPE) queue.push({row, col, 0});
            if (tray[row][col] == UNRIPE) unripe++;
        }
    }

    int last_day = 0;
    while (!queue.empty()) {
        auto [row, col, day] = queue.front();
        queue.pop();
        last_day = day;
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (tray[next_row][next_col] == UNRIPE) {
                tray[next_row][next_col] = RIPE;
                unripe--;
                queue.push({next_row, next_col, day + 1});
            }
        }
    }

    // The last tomato to leave the queue is the last to ripen.
    std::cout << (unripe > 0 ? -1 : last_day) << '\n';
}
