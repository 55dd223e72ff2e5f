// The shark searches anew for each meal, one whole distance at a time.

#include <algorithm>
#include <array>
#include <iostream>
#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int SHARK = 9;

// The moves to a cell, its row and its column. The least of these is the fish to eat.
using Visit = std::array<int, 3>;
constexpr Visit NO_MEAL = {1000, 0, 0};

Visit next_meal(const std::vector<std::vector<int>>& sea, int shark_row, int shark_col, int size) {
    int side = sea.size();
    std::vector seen(side, std::vector<bool>(side));
    seen[shark_row][shark_col] = true;
    std::queue<Visit> queue;
    queue.push({0, shark_row, shark_col});
    Visit meal = NO_MEAL;
    // The first fish found is among the nearest, but one just as near may lie higher.
    while (!queue.empty() && queue.front()[0] <= meal[0]) {
        auto [moves, row, col] = queue.front();
        queue.pop();
        if (sea[row][col] > 0 && sea[row][col] < size)
            meal = std::min(meal, Visit{moves, row, col});
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= side || next_col < 0 || next_col >= side) continue;
            if (sea[next_row][next_col] <= size && !seen[next_row][next_col]) {
                seen[next_row][next_col] = true;
                queue.push({moves + 1, next_row, next_col});
            }
        }
    }
    return meal;
}

int main() {
    std::ios::sync_with_stdio(false);
    int side;
    std::cin >> side;
    std::vector sea(side, std::vector<int>(side));
    for (auto& line : sea) {
        for (int& cell : line) std::cin >> cell;
    }
    Visit meal = NO_MEAL;
    int size = 2, eaten = 0, seconds = 0;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (sea[row][col] == SHARK) {
                sea[row][col] = 0;
                meal = next_meal(sea, row, col, size);
            }
        }
    }

    while (meal != NO_MEAL) {
        auto [moves, row, col] = meal;
        sea[row][col] = 0;
        seconds += moves;
        if (++eaten == size) {
            size++;
            eaten = 0;
        }
        meal = next_meal(sea, row, col, size);
    }
    std::cout << seconds << '\n';
}
