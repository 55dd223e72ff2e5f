// Each room is labelled and measured once. A wall then adds up the rooms beside it.

#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int WALL = 0, UNLABELLED = -1;

// A border of walls spares each step a check of the bounds.
int room[1002][1002];

// Gives the label to every cell of one room, and returns the room's size.
int label_room(int first_row, int first_col, int label) {
    room[first_row][first_col] = label;
    std::queue<std::pair<int, int>> queue;
    queue.emplace(first_row, first_col);
    int size = 0;
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        size++;
        for (auto [down, right] : STEPS) {
            if (room[row + down][col + right] == UNLABELLED) {
                room[row + down][col + right] = label;
                queue.emplace(row + down, col + right);
            }
        }
    }
    return size;
}

int reach(const std::vector<int>& sizes, int row, int col) {
    // A set counts a room once, even if it touches two sides of the wall.
    std::set<int> beside;
    for (auto [down, right] : STEPS) beside.insert(room[row + down][col + right]);
    int cells = 1;
    for (int label : beside) cells += sizes[label];
    return cells;
}

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    for (int row = 1; row <= rows; row++) {
        std::string line;
        std::cin >> line;
        for (int col = 1; col <= cols; col++) {
            room[row][col] = line[col - 1] == '1' ? WALL : UNLABELLED;
        }
    }

    std::vector<int> sizes = {0};  // Walls have the label 0, and add nothing.
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            if (room[row][col] == UNLABELLED) sizes.push_back(label_room(row, col, sizes.size()));
        }
    }

    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++) {
            std::cout << (room[row][col] == WALL ? reach(sizes, row, col) % 10 : 0);
        }
        std::cout << '\n';
    }
}
