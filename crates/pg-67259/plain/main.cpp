// Dijkstra's algorithm, where a state is a cell and the axis of the last step.

#include <array>
#include <climits>
#include <functional>
#include <queue>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

int solution(std::vector<std::vector<int>> board) {
    int side = static_cast<int>(board.size());
    std::vector least(2, std::vector(side, std::vector<int>(side, INT_MAX)));
    // An entry is a cost, an axis, a row and a column.
    using Entry = std::array<int, 4>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> heap;
    // The first step is no turn, whichever axis it takes.
    for (int axis = 0; axis < 2; axis++) {
        least[axis][0][0] = 0;
        heap.push({0, axis, 0, 0});
    }

    while (!heap.empty()) {
        auto [cost, axis, row, col] = heap.top();
        heap.pop();
        if (row == side - 1 && col == side - 1) return cost;
        if (cost > least[axis][row][col]) continue;
        for (auto [down, right] : STEPS) {
            int next_axis = down == 0 ? 0 : 1, next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= side || next_col < 0 || next_col >= side) continue;
            int next_cost = cost + (next_axis == axis ? 100 : 600);
            if (board[next_row][next_col] == 0 && next_cost < least[next_axis][next_row][next_col]) {
                least[next_axis][next_row][next_col] = next_cost;
                heap.push({next_cost, next_axis, next_row, next_col});
            }
        }
    }
    return -1;
}
