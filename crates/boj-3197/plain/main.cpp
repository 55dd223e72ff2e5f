// The melting and the swan each keep a queue for tomorrow, so neither looks at a cell twice.

#include <iostream>
#include <queue>
#include <string>
#include <utility>
#include <vector>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

using Queue = std::queue<std::pair<int, int>>;

// Returns whether the swans meet today. If not, it leaves tomorrow's cells in the queue.
bool swim(const std::vector<std::string>& lake, std::vector<std::vector<bool>>& seen,
          Queue& queue) {
    int rows = lake.size(), cols = lake[0].size();
    Queue tomorrow;
    while (!queue.empty()) {
        auto [row, col] = queue.front();
        queue.pop();
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (seen[next_row][next_col]) continue;
            seen[next_row][next_col] = true;
            if (lake[next_row][next_col] == 'L') return true;
            // Ice beside the swan's water is sure to have melted by tomorrow.
            (lake[next_row][next_col] == 'X' ? tomorrow : queue).emplace(next_row, next_col);
        }
    }
    queue.swap(tomorrow);
    return false;
}

// Only the water that is in the queue this morning melts ice today.
void melt(std::vector<std::string>& lake, Queue& queue) {
    int rows = lake.size(), cols = lake[0].size();
    for (int today = queue.size(); today > 0; today--) {
        auto [row, col] = queue.front();
        queue.pop();
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= rows || next_col < 0 || next_col >= cols) continue;
            if (lake[next_row][next_col] == 'X') {
                lake[next_row][next_col] = '.';
                queue.emplace(next_row, next_col);
            }
        }
    }
}

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    std::vector<std::string> lake(rows);
    for (auto& line : lake) std::cin >> line;

    Queue melting, swimming;
    std::vector seen(rows, std::vector<bool>(cols));
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            if (lake[row][col] != 'X') melting.emplace(row, col);
            if (lake[row][col] == 'L' && swimming.empty()) {
                seen[row][col] = true;
                swimming.emplace(row, col);
            }
        }
    }

    int days = 0;
    while (!swim(lake, seen, swimming)) {
        melt(lake, melting);
        days++;
    }
    std::cout << days << '\n';
}
