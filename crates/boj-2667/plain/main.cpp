// One search for each group of houses counts the houses in it.

#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Takes a group of houses off the map, and returns how many it had.
int clear_group(std::vector<std::string>& town, int first_row, int first_col) {
    int side = town.size();
    town[first_row][first_col] = '0';
    std::queue<std::pair<int, int>> queue;
    queue.emplace(first_row, first_col);
    int houses = 0;
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        houses++;
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= side || next_col < 0 || next_col >= side) continue;
            if (town[next_row][next_col] == '1') {
                town[next_row][next_col] = '0';
                queue.emplace(next_row, next_col);
            }
        }
    }
    return houses;
}

int main() {
    std::ios::sync_with_stdio(false);
    int side;
    std::cin >> side;
    std::vector<std::string> town(side);
    for (auto& line : town) std::cin >> line;

    std::vector<int> sizes;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (town[row][col] == '1') sizes.push_back(clear_group(town, row, col));
        }
    }

    std::sort(sizes.begin(), sizes.end());
    std::cout << sizes.size() << '\n';
    for (int size : sizes) std::cout << size << '\n';
}
