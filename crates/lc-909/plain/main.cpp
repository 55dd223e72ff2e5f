// The board is laid out as a line, and a state is the number of a square.

#include <algorithm>
#include <queue>
#include <vector>

class Solution {
public:
    int snakesAndLadders(std::vector<std::vector<int>>& board) {
        int side = board.size(), last = side * side;
        std::vector<int> leads(last + 1);
        for (int square = 1; square <= last; square++) {
            int up = (square - 1) / side, along = (square - 1) % side;
            leads[square] = board[side - 1 - up][up % 2 == 0 ? along : side - 1 - along];
        }

        // -1 means that no move has ended on the square yet.
        std::vector<int> moves(last + 1, -1);
        moves[1] = 0;
        std::queue<int> queue;
        queue.push(1);
        while (!queue.empty()) {
            int square = queue.front();
            queue.pop();
            for (int landing = square + 1; landing <= std::min(square + 6, last); landing++) {
                int end = leads[landing] == -1 ? landing : leads[landing];
                if (moves[end] == -1) {
                    moves[end] = moves[square] + 1;
                    queue.push(end);
                }
            }
        }
        return moves[last];
    }
};
