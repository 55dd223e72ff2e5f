// The groups of one colour are counted twice: as painted, and with green made red.

#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr char ERASED = '.';

void erase_area(std::vector<std::string>& picture, int first_row, int first_col) {
    int side = picture.size();
    char colour = picture[first_row][first_col];
    picture[first_row][first_col] = ERASED;
    std::queue<std::pair<int, int>> queue;
    queue.emplace(first_row, first_col);
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= side || next_col < 0 || next_col >= side) continue;
            if (picture[next_row][next_col] == colour) {
                picture[next_row][next_col] = ERASED;
                queue.emplace(next_row, next_col);
            }
        }
    }
}

// It takes a copy of the picture, since counting erases it.
int count_areas(std::vector<std::string> picture) {
    int side = picture.size(), areas = 0;
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (picture[row][col] != ERASED) {
                erase_area(picture, row, col);
                areas++;
            }
        }
    }
    return areas;
}

int main() {
    std::ios::sync_with_stdio(false);
    int side;
    std::cin >> side;
    std::vector<std::string> picture(side);
    for (auto& line : picture) std::cin >> line;

    std::cout << count_areas(picture) << ' ';
    for (auto& line : picture) std::replace(line.begin(), line.end(), 'G', 'R');
    std::cout << count_areas(picture) << '\n';
}
