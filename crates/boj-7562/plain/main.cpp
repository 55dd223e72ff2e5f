// A breadth-first search whose moves are the eight jumps of a knight.

#include <iostream>
#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2},
                                         {1, -2},  {1, 2},  {2, -1},  {2, 1}};
constexpr int NOT_REACHED = -1;

int main() {
    std::ios::sync_with_stdio(false);
    int tests;
    std::cin >> tests;
    while (tests--) {
        int side, start_row, start_col, goal_row, goal_col;
        std::cin >> side >> start_row >> start_col >> goal_row >> goal_col;

        std::vector jumps(side, std::vector<int>(side, NOT_REACHED));
        jumps[start_row][start_col] = 0;
        std::queue<std::pair<int, int>> queue;
        queue.emplace(start_row, start_col);
        // A knight can reach every square of these boards, so the queue never runs dry.
        while (jumps[goal_row][goal_col] == NOT_REACHED) {
            auto [row, col] = queue.front();
            queue.pop();
            for (auto [down, right] : STEPS) {
                int next_row = row + down, next_col = col + right;
                if (next_row < 0 || next_row >= side || next_col < 0 || next_col >= side) continue;
                if (jumps[next_row][next_col] == NOT_REACHED) {
                    jumps[next_row][next_col] = jumps[row][col] + 1;
                    queue.emplace(next_row, next_col);
                }
            }
        }
        std::cout << jumps[goal_row][goal_col] << '\n';
    }
}
