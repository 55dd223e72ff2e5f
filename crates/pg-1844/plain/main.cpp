// A breadth-first search in which the start already counts as one cell.

#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int solution(std::vector<std::vector<int>> maps) {
    int rows = static_cast<int>(maps.size()), cols = static_cast<int>(maps[0].size());
    // 0 means that no route has reached the cell yet.
    std::vector length(rows, std::vector<int>(cols, 0));
    length[0][0] = 1;
    std::queue<std::pair<int, int>> queue;
    queue.emplace(0, 0);
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (maps[next_row][next_col] == 1 && length[next_row][next_col] == 0) {
                length[next_row][next_col] = length[row][col] + 1;
                queue.emplace(next_row, next_col);
            }
        }
    }

    int answer = length[rows - 1][cols - 1];
    return answer == 0 ? -1 : answer;
}
