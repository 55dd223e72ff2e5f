// The first exit that leaves the queue is the nearest.

#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

class Solution {
public:
    int nearestExit(std::vector<std::vector<char>>& maze, std::vector<int>& entrance) {
        int rows = maze.size(), cols = maze[0].size();
        // -1 means that no route has reached the cell yet.
        std::vector moves(rows, std::vector<int>(cols, -1));
        moves[entrance[0]][entrance[1]] = 0;
        std::queue<std::pair<int, int>> queue;
        queue.emplace(entrance[0], entrance[1]);
        while (!queue.empty()) {
            auto [row, col] = queue.front();
            queue.pop();
            bool is_on_edge = row == 0 || row == rows - 1 || col == 0 || col == cols - 1;
            if (is_on_edge && moves[row][col] > 0) return moves[row][col];
            for (auto [down, right] : STEPS) {
                int next_row = row + down, next_col = col + right;
                if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
                if (maze[next_row][next_col] == '.' && moves[next_row][next_col] == -1) {
                    moves[next_row][next_col] = moves[row][col] + 1;
                    queue.emplace(next_row, next_col);
                }
            }
        }
        return -1;
    }
};
