// One search leads to the lever, and a second leads from there to the exit.

#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int fewest_moves(const std::vector<std::string>& maps, char start, char goal) {
    int rows = static_cast<int>(maps.size()), cols = static_cast<int>(maps[0].size());
    // Each leg has a table of its own, since the second may go back over the first.
    std::vector moves(rows, std::vector<int>(cols, -1));
    std::queue<std::pair<int, int>> queue;
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (maps[row][col] != start) continue;
            moves[row][col] = 0;
            queue.emplace(row, col);
        }
    }

    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        if (maps[row][col] == goal) return moves[row][col];
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (maps[next_row][next_col] != 'X' && moves[next_row][next_col] == -1) {
                moves[next_row][next_col] = moves[row][col] + 1;
                queue.emplace(next_row, next_col);
            }
        }
    }
    return -1;
}

int solution(std::vector<std::string> maps) {
    int to_lever = fewest_moves(maps, 'S', 'L'), to_exit = fewest_moves(maps, 'L', 'E');
    return to_lever == -1 || to_exit == -1 ? -1 : to_lever + to_exit;
}
