// One worm guards a whole group of cabbages, so the answer is the number of groups.

#include <iostream>
#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

void guard_group(std::vector<std::vector<bool>>& unguarded, int first_row, int first_col) {
    int rows = unguarded.size(), cols = unguarded[0].size();
    unguarded[first_row][first_col] = false;
    std::queue<std::pair<int, int>> queue;
    queue.emplace(first_row, first_col);
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (unguarded[next_row][next_col]) {
                unguarded[next_row][next_col] = false;
                queue.emplace(next_row, next_col);
            }
        }
    }
}

int main() {
    std::ios::sync_with_stdio(false);
    int tests;
    std::cin >> tests;
    while (tests--) {
        int cols, rows, cabbages;
        std::cin >> cols >> rows >> cabbages;
        // Each test gets a new field, so nothing carries over from the one before.
        std::vector unguarded(rows, std::vector<bool>(cols));
        while (cabbages--) {
            int col, row;
            std::cin >> col >> row;
            unguarded[row][col] = true;
        }

        int worms = 0;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (unguarded[row][col]) {
                    guard_group(unguarded, row, col);
                    worms++;
                }
            }
        }
        std::cout << worms << '\n';
    }
}
