// Each pool is searched once, and adds its size to every column that it lies in.

#include <algorithm>
#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

// Erases the pool that holds this cell, and adds its size to the totals of its columns.
void drain(std::vector<std::vector<int>>& land, int first_row, int first_col, std::vector<int>& totals) {
    int rows = land.size(), cols = land[0].size();
    land[first_row][first_col] = 0;
    std::queue<std::pair<int, int>> queue;
    queue.emplace(first_row, first_col);
    int size = 0, leftmost = first_col, rightmost = first_col;
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        size++;
        leftmost = std::min(leftmost, col);
        rightmost = std::max(rightmost, col);
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (land[next_row][next_col] == 1) {
                land[next_row][next_col] = 0;
                queue.emplace(next_row, next_col);
            }
        }
    }
    for (int col = leftmost; col <= rightmost; col++) totals[col] += size;
}

int solution(std::vector<std::vector<int>> land) {
    int rows = land.size(), cols = land[0].size();
    std::vector<int> totals(cols);
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (land[row][col] == 1) drain(land, row, col, totals);
        }
    }
    return *std::max_element(totals.begin(), totals.end());
}
