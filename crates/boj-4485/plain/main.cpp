// Dijkstra's search: the queue always gives out the cell that is cheapest to reach.

#include <array>
#include <functional>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int NEVER = 1'000'000;

// A cost, a row and a column. The cost comes first, since the queue is sorted by it.
using Visit = std::array<int, 3>;

int least_cost(const std::vector<std::vector<int>>& cave) {
    int side = cave.size();
    std::vector best(side, std::vector<int>(side, NEVER));
    best[0][0] = cave[0][0];
    // Without std::greater, the queue would give out its largest entry.
    std::priority_queue<Visit, std::vector<Visit>, std::greater<>> queue;
    queue.push({cave[0][0], 0, 0});
    while (!queue.empty()) {
        auto [cost, row, col] = queue.top();
        queue.pop();
        if (cost > best[row][col]) continue;  // A cheaper route has been here since.
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= side || next_col < 0 || next_col >= side) continue;
            int next_cost = cost + cave[next_row][next_col];
            if (next_cost < best[next_row][next_col]) {
                best[next_row][next_col] = next_cost;
                queue.push({next_cost, next_row, next_col});
            }
        }
    }
    return best[side - 1][side - 1];
}

int main() {
    std::ios::sync_with_stdio(false);
    int side;
    for (int test = 1; std::cin >> side && side > 0; test++) {
        std::vector cave(side, std::vector<int>(side));
        for (auto& line : cave) {
            for (int& cell : line) std::cin >> cell;
        }
        std::cout << "Problem " << test << ": " << least_cost(cave) << '\n';
    }
}
