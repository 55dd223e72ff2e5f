// Each hole and each piece gets a name that is the same however it is turned.

#include <algorithm>
#include <map>
#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

using Grid = std::vector<std::vector<int>>;
using Shape = std::vector<std::pair<int, int>>;

// Erases the group that holds this cell, and returns its cells.
Shape take_group(Grid& grid, int first_row, int first_col) {
    int rows = grid.size(), cols = grid[0].size(), kind = grid[first_row][first_col];
    grid[first_row][first_col] = 1 - kind;
    std::queue<std::pair<int, int>> queue;
    queue.emplace(first_row, first_col);
    Shape cells;
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        cells.emplace_back(row, col);
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (grid[next_row][next_col] == kind) {
                grid[next_row][next_col] = 1 - kind;
                queue.emplace(next_row, next_col);
            }
        }
    }
    return cells;
}

// The least of the four turns, each shifted so that its first cell is (0, 0).
Shape name_of(Shape cells) {
    Shape least;
    for (int turn = 0; turn < 4; turn++) {
        for (auto& cell : cells) cell = std::make_pair(cell.second, -cell.first);
        std::sort(cells.begin(), cells.end());
        auto [top, left] = cells[0];
        for (auto& cell : cells) cell = std::make_pair(cell.first - top, cell.second - left);
        if (turn == 0 || cells < least) least = cells;
    }
    return least;
}

std::map<Shape, int> count_shapes(Grid& grid, int kind) {
    std::map<Shape, int> counts;
    int side = grid.size();
    for (int row = 0; row < side; row++) {
        for (int col = 0; col < side; col++) {
            if (grid[row][col] == kind) counts[name_of(take_group(grid, row, col))]++;
        }
    }
    return counts;
}

int solution(Grid game_board, Grid table) {
    auto holes = count_shapes(game_board, 0), pieces = count_shapes(table, 1);
    int filled = 0;
    for (const auto& [shape, count] : holes) filled += shape.size() * std::min(count, pieces[shape]);
    return filled;
}
