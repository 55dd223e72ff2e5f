// A state is a cell and a heading. Going straight is free, and a turn costs one mirror.

#include <array>
#include <deque>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int NEVER = 1'000'000;

int main() {
    std::ios::sync_with_stdio(false);
    int cols, rows;
    std::cin >> cols >> rows;  // The columns come first.
    std::vector<std::string> room(rows);
    for (auto& line : room) std::cin >> line;
    std::vector<std::pair<int, int>> ends;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (room[row][col] == 'C') ends.emplace_back(row, col);
        }
    }

    std::vector mirrors(4, std::vector(rows, std::vector<int>(cols, NEVER)));
    std::deque<std::array<int, 3>> queue;
    // The laser may leave in any direction, so there are four starts.
    for (int heading = 0; heading < 4; heading++) {
        auto [row, col] = ends[0];
        mirrors[heading][row][col] = 0;
        queue.push_back({row, col, heading});
    }

    while (!queue.empty()) {
        auto [row, col, heading] = queue.front();
        queue.pop_front();
        if (std::pair(row, col) == ends[1]) {
            std::cout << mirrors[heading][row][col] << '\n';
            return 0;
        }
        for (int way = 0; way < 4; way++) {
            int next_row = row + STEPS[way].first, next_col = col + STEPS[way].second;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            int needed = mirrors[heading][row][col] + (way == heading ? 0 : 1);
            if (room[next_row][next_col] == '*' || needed >= mirrors[way][next_row][next_col])
                continue;
            mirrors[way][next_row][next_col] = needed;
            if (way == heading) {
                queue.push_front({next_row, next_col, way});
            } else {
                queue.push_back({next_row, next_col, way});
            }
        }
    }
}
