// Each painted cell that no search has reached yet starts a new shape.

#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Erases the shape that holds this cell, and returns its area.
int erase_shape(std::vector<std::vector<int>>& paper, int first_row, int first_col) {
    int rows = paper.size(), cols = paper[0].size();
    paper[first_row][first_col] = 0;
    std::queue<std::pair<int, int>> queue;
    queue.emplace(first_row, first_col);
    int area = 0;
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        area++;
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (paper[next_row][next_col] == 1) {
                paper[next_row][next_col] = 0;
                queue.emplace(next_row, next_col);
            }
        }
    }
    return area;
}

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector paper(rows, std::vector<int>(cols));
    for (auto& line : paper) {
        for (int& cell : line) std::cin >> cell;
    }

    int shapes = 0, largest = 0;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (paper[row][col] == 1) {
                shapes++;
                largest = std::max(largest, erase_shape(paper, row, col));
            }
        }
    }

    std::cout << shapes << '\n' << largest << '\n';
}
