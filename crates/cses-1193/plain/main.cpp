// Each cell remembers the move that reached it, and the route is read back from B.

#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

const std::string LETTERS = "UDLR";

std::string route_to(const std::vector<std::string>& maze, int row, int col) {
    std::string route;
    while (maze[row][col] != 'A') {
        route += maze[row][col];
        auto [down, right] = STEPS[LETTERS.find(maze[row][col])];
        row -= down;
        col -= right;
    }
    std::reverse(route.begin(), route.end());
    return route;
}

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> maze(rows);
    for (auto& line : maze) std::cin >> line;
    std::queue<std::pair<int, int>> queue;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (maze[row][col] == 'A') queue.emplace(row, col);
        }
    }

    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        for (int move = 0; move < 4; move++) {
            int next_row = row + STEPS[move].first, next_col = col + STEPS[move].second;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            char symbol = maze[next_row][next_col];
            if (symbol != '.' && symbol != 'B') continue;
            // The move's letter takes the place of the floor, and so marks the cell too.
            maze[next_row][next_col] = LETTERS[move];
            queue.emplace(next_row, next_col);
            if (symbol == 'B') {
                std::string route = route_to(maze, next_row, next_col);
                std::cout << "YES\n" << route.size() << '\n' << route << '\n';
                return 0;
            }
        }
    }

    std::cout << "NO\n";
}
