// A breadth-first search finds the fewest moves from corner to corner.

#include <iostream>
#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int OPEN = 1;
constexpr int NOT_REACHED = -1;

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector grid(rows, std::vector<int>(cols));
    for (auto& line : grid) {
        for (int& cell : line) std::cin >> cell;
    }

    std::vector distance(rows, std::vector<int>(cols, NOT_REACHED));
    distance[0][0] = 0;
    std::queue<std::pair<int, int>> queue;
    queue.emplace(0, 0);
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (grid[next_row][next_col] == OPEN && distance[next_row][next_col] == NOT_REACHED) {
                // Marking the cell now keeps it from entering the queue twice.
                distance[next_row][next_col] = distance[row][col] + 1;
                queue.emplace(next_row, next_col);
            }
        }
    }

    std::cout << distance[rows - 1][cols - 1] << '\n';
}
