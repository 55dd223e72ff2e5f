// The laboratory is small enough to try every three walls, with one search for each try.

#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int EMPTY = 0, WALL = 1, VIRUS = 2;

using Lab = std::vector<std::vector<int>>;

// It takes a copy of the laboratory, since the virus spoils it.
int count_safe(Lab lab) {
    int rows = lab.size(), cols = lab[0].size(), safe = 0;
    std::queue<std::pair<int, int>> queue;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (lab[row][col] == VIRUS) queue.emplace(row, col);
            if (lab[row][col] == EMPTY) safe++;
        }
    }
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (lab[next_row][next_col] == EMPTY) {
                lab[next_row][next_col] = VIRUS;
                safe--;
                queue.emplace(next_row, next_col);
            }
        }
    }
    return safe;
}

// Builds walls only from the cell numbered `first` on, so no choice is tried twice.
int most_safe(Lab& lab, int walls_left, int first) {
    if (walls_left == 0) return count_safe(lab);
    int rows = lab.size(), cols = lab[0].size(), best = 0;
    for (int cell = first; cell < rows * cols; cell++) {
        int& symbol = lab[cell / cols][cell % cols];
        if (symbol == EMPTY) {
            symbol = WALL;
            best = std::max(best, most_safe(lab, walls_left - 1, cell + 1));
            symbol = EMPTY;
        }
    }
    return best;
}

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector lab(rows, std::vector<int>(cols));
    for (auto& line : lab) {
        for (int& cell : line) std::cin >> cell;
    }
    std::cout << most_safe(lab, 3, 0) << '\n';
}
