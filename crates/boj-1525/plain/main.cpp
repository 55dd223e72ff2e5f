// A state is a whole board, and a move slides one tile into the gap.

#include <iostream>
#include <queue>
#include <string>
#include <unordered_map>
#include <utility>

constexpr std::pair<int, int> STEPS[] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
constexpr int SIDE = 3;
const std::string SOLVED = "123456780";

int main() {
    std::ios::sync_with_stdio(false);
    std::string start(SOLVED.size(), '0');
    for (char& tile : start) std::cin >> tile;

    // A string this short needs no memory of its own, so every board fits within 32 MB.
    std::unordered_map<std::string, int> slides = {{start, 0}};
    std::queue<std::string> queue;
    queue.push(start);
    while (!queue.empty()) {
        std::string board = queue.front();
        queue.pop();
        int so_far = slides[board];
        if (board == SOLVED) {
            std::cout << so_far << '\n';
            return 0;
        }
        int gap = board.find('0'), row = gap / SIDE, col = gap % SIDE;
        for (auto [down, right] : STEPS) {
            int next_row = row + down, next_col = col + right;
            if (next_row < 0 || next_row >= SIDE || next_col < 0 || next_col >= SIDE) continue;
            std::string next_board = board;
            std::swap(next_board[gap], next_board[next_row * SIDE + next_col]);
            if (slides.try_emplace(next_board, so_far + 1).second) queue.push(next_board);
        }
    }

    std::cout << "-1\n";
}
