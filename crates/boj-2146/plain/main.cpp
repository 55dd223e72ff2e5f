// All the islands grow at once, and a bridge lies wherever two of them meet.

#include <algorithm>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int SEA = 0, UNNAMED = 1;

void name_island(std::vector<std::vector<int>>& owner, int first_row, int first_col, int name) {
    int side = owner.size();
    owner[first_row][first_col] = name;
    std::queue<std::pair<int, int>> queue;
    queue.emplace(first_row, first_col);
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= side || next_col < 0 || next_col >= side) continue;
            if (owner[next_row][next_col] == UNNAMED) {
                owner[next_row][next_col] = name;
                queue.emplace(next_row, next_col);
            }
        }
    }
}

int main() {
    std::ios::sync_with_stdio(false);
    int side;
    std::cin >> side;
    std::vector owner(side, std::vector<int>(side));
    for (auto& line : owner) {
        for (int& cell : line) std::cin >> cell;
    }

    int name = UNNAMED;
    std::queue<std::pair<int, int>> queue;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (owner[row][col] == UNNAMED) name_island(owner, row, col, ++name);
            if (owner[row][col] != SEA) queue.emplace(row, col);
        }
    }

    // The first meeting is not always the shortest bridge, so the search goes on.
    int shortest = side * side;
    std::vector distance(side, std::vector<int>(side, 0));
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= side || next_col < 0 || next_col >= side) continue;
            if (owner[next_row][next_col] == SEA) {
                owner[next_row][next_col] = owner[row][col];
                distance[next_row][next_col] = distance[row][col] + 1;
                queue.emplace(next_row, next_col);
            } else if (owner[next_row][next_col] != owner[row][col]) {
                shortest = std::min(shortest, distance[row][col] + distance[next_row][next_col]);
            }
        }
    }

    std::cout << shortest << '\n';
}
