// A state is the places of both marbles, and a move is a whole tilt.

#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

constexpr int MOST_TILTS = 10;

// Returns where a marble stops: in the hole, or before a wall or the other one.
int roll(const std::string& board, int marble, int other, int step) {
    while (board[marble] != 'O' && board[marble + step] != '#') {
        if (marble + step == other && board[other] != 'O') break;
        marble += step;
    }
    return marble;
}

int main() {
    std::ios::sync_with_stdio(false);
    int rows, cols;
    std::cin >> rows >> cols;
    // The board is one long row, so a place is one number and a step is another.
    std::string board;
    for (std::string line; std::cin >> line;) board += line;
    int first_red = board.find('R'), first_blue = board.find('B'), hole = board.find('O');

    std::vector seen(board.size(), std::vector<bool>(board.size()));
    std::queue<std::array<int, 3>> queue;
    queue.push({first_red, first_blue, 0});
    while (!queue.empty()) {
        auto [red, blue, tilts] = queue.front();
        queue.pop();
        if (tilts == MOST_TILTS) break;
        for (int step : {-cols, cols, -1, 1}) {
            // Red rolls a second time, since blue may have stood in its way at first.
            int next_red = roll(board, red, blue, step);
            int next_blue = roll(board, blue, next_red, step);
            next_red = roll(board, next_red, next_blue, step);
            if (next_blue == hole || seen[next_red][next_blue]) continue;
            if (next_red == hole) {
                std::cout << tilts + 1 << '\n';
                return 0;
            }
            seen[next_red][next_blue] = true;
            queue.push({next_red, next_blue, tilts + 1});
        }
    }

    std::cout << "-1\n";
}
