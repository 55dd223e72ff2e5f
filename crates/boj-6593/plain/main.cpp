// A breadth-first search with six moves: four on a floor, one up and one down.

#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

constexpr int STEPS[6][3] = {{0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}};

std::string read_and_escape(int floors, int rows, int cols) {
    // A border of rock spares each step a check of the bounds.
    std::vector building(floors + 2, std::vector(rows + 2, std::string(cols + 2, '#')));
    std::queue<std::array<int, 4>> queue;
    for (int floor = 1; floor <= floors; floor++) {
        for (int row = 1; row <= rows; row++) {
            for (int col = 1; col <= cols; col++) {
                std::cin >> building[floor][row][col];  // This passes over blank lines.
                if (building[floor][row][col] == 'S') queue.push({floor, row, col, 0});
            }
        }
    }

    while (!queue.empty()) {
        auto [floor, row, col, minutes] = queue.front();
        queue.pop();
        for (auto [up, down, right] : STEPS) {
            char& cube = building[floor + up][row + down][col + right];
            if (cube == 'E') return "Escaped in " + std::to_string(minutes + 1) + " minute(s).";
            if (cube == '.') {
                cube = '#';  // As rock, the cube is never entered again.
                queue.push({floor + up, row + down, col + right, minutes + 1});
            }
        }
    }
    return "Trapped!";
}

int main() {
    std::ios::sync_with_stdio(false);
    int floors, rows, cols;
    while (std::cin >> floors >> rows >> cols && floors > 0) {
        std::cout << read_and_escape(floors, rows, cols) << '\n';
    }
}
