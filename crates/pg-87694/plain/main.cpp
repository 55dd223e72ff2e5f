// Every coordinate is doubled, so that two lines that are 1 apart do not touch.

#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int SIDE = 102;

int solution(std::vector<std::vector<int>> rectangle, int characterX, int characterY, int itemX, int itemY) {
    int rows = SIDE, cols = SIDE;
    std::vector is_outline(rows, std::vector<bool>(cols));
    // The first pass marks each rectangle whole, and the second clears what is inside.
    for (int margin : {0, 1}) {
        for (const auto& box : rectangle) {
            for (int row = 2 * box[1] + margin; row <= 2 * box[3] - margin; row++) {
                for (int col = 2 * box[0] + margin; col <= 2 * box[2] - margin; col++) {
                    is_outline[row][col] = margin == 0;
                }
            }
        }
    }

    // -1 means that no route has reached the cell yet.
    std::vector moves(rows, std::vector<int>(cols, -1));
    moves[2 * characterY][2 * characterX] = 0;
    std::queue<std::pair<int, int>> queue;
    queue.emplace(2 * characterY, 2 * characterX);
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (is_outline[next_row][next_col] && moves[next_row][next_col] == -1) {
                moves[next_row][next_col] = moves[row][col] + 1;
                queue.emplace(next_row, next_col);
            }
        }
    }
    return moves[2 * itemY][2 * itemX] / 2;
}
