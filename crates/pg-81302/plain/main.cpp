// A search from each person goes two moves deep, and looks for another.

#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int TOO_CLOSE = 2;

// Tells whether another person sits too close to this one.
bool has_company(const std::vector<std::string>& room, int first_row, int first_col) {
    int rows = room.size(), cols = room[0].size();
    // -1 means that no route has reached the cell yet.
    std::vector moves(rows, std::vector<int>(cols, -1));
    moves[first_row][first_col] = 0;
    std::queue<std::pair<int, int>> queue;
    queue.emplace(first_row, first_col);
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        if (moves[row][col] > 0 && room[row][col] == 'P') return true;
        if (moves[row][col] == TOO_CLOSE) continue;
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (room[next_row][next_col] != 'X' && moves[next_row][next_col] == -1) {
                moves[next_row][next_col] = moves[row][col] + 1;
                queue.emplace(next_row, next_col);
            }
        }
    }
    return false;
}

std::vector<int> solution(std::vector<std::vector<std::string>> places) {
    std::vector<int> verdicts;
    for (const auto& room : places) {
        int verdict = 1;
        for (int row = 0; row < 5; row++) {
            for (int col = 0; col < 5; col++) {
                if (room[row][col] == 'P' && has_company(room, row, col)) verdict = 0;
            }
        }
        verdicts.push_back(verdict);
    }
    return verdicts;
}
