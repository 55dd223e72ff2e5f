// One search from the target gives the distance of every cell.

#include <iostream>
#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int OPEN = 1, TARGET = 2;
constexpr int NOT_REACHED = -1;

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    // Each cell starts with what is printed if the search never enters it.
    std::vector distance(rows, std::vector<int>(cols, 0));
    std::queue<std::pair<int, int>> queue;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            int symbol;
            std::cin >> symbol;
            if (symbol == OPEN) distance[row][col] = NOT_REACHED;
            if (symbol == TARGET) queue.emplace(row, col);
        }
    }

    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (distance[next_row][next_col] == NOT_REACHED) {
                distance[next_row][next_col] = distance[row][col] + 1;
                queue.emplace(next_row, next_col);
            }
        }
    }

    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            std::cout << distance[row][col] << (col == cols - 1 ? '\n' : ' ');
        }
    }
}
