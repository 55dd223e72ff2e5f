// One search starts from all the ripe tomatoes at once, and also moves between floors.

#include <array>
#include <iostream>
#include <queue>

constexpr int STEPS[6][3] = {{0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}};
constexpr int UNRIPE = 0, RIPE = 1;

// A border of cells that are never unripe spares each step a check of the bounds.
bool is_unripe[102][102][102];

int main() {
    std::ios::sync_with_stdio(false);
    int cols, rows, floors;
    std::cin >> cols >> rows >> floors;  // The columns come first.
    int unripe = 0;
    std::queue<std::array<int, 4>> queue;
    for (int floor = 1; floor <= floors; floor++) {
        for (int row = 1; row <= rows; row++) {
            for (int col = 1; col <= cols; col++) {
                int slot;
                std::cin >> slot;
                if (slot == RIPE) queue.push({floor, row, col, 0});
                if (slot == UNRIPE) {
                    is_unripe[floor][row][col] = true;
                    unripe++;
                }
            }
        }
    }

    int last_day = 0;
    while (!queue.empty()) {
        auto [floor, row, col, day] = queue.front();
        queue.pop();
        last_day = day;
        for (auto [up, down, right] : STEPS) {
            if (is_unripe[floor + up][row + down][col + right]) {
                is_unripe[floor + up][row + down][col + right] = false;
                unripe--;
                queue.push({floor + up, row + down, col + right, day + 1});
            }
        }
    }

    std::cout << (unripe > 0 ? -1 : last_day) << '\n';
}
