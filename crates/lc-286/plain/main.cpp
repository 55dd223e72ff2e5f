// One search starts from all the gates at once, and writes its distances into the rooms.

#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int GATE = 0, ROOM = 2147483647;

class Solution {
public:
    void wallsAndGates(std::vector<std::vector<int>>& rooms) {
        int rows = rooms.size(), cols = rooms[0].size();
        std::queue<std::pair<int, int>> queue;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (rooms[row][col] == GATE) queue.emplace(row, col);
            }
        }

        while (!queue.empty()) {
            auto [row, col] = queue.front();
            queue.pop();
            for (auto [down, right] : STEPS) {
                int next_row = row + down, next_col = col + right;
                if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
                if (rooms[next_row][next_col] == ROOM) {
                    rooms[next_row][next_col] = rooms[row][col] + 1;
                    queue.emplace(next_row, next_col);
                }
            }
        }
    }
};
