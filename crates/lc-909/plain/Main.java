// The board is laid out as a line, and a state is the number of a square.

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    public int snakesAndLadders(int[][] board) {
        int side = board.length;
        int last = side * side;
        int[] leads = new int[last + 1];
        for (int square = 1; square <= last; square++) {
            int up = (square - 1) / side;
            int along = (square - 1) % side;
            leads[square] = board[side - 1 - up][up % 2 == 0 ? along : side - 1 - along];
        }

        // -1 means that no move has ended on the square yet.
        int[] moves = new int[last + 1];
        Arrays.fill(moves, -1);
        moves[1] = 0;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(1);
        while (!queue.isEmpty()) {
            int square = queue.poll();
            for (int landing = square + 1; landing <= Math.min(square + 6, last); landing++) {
                int end = leads[landing] == -1 ? landing : leads[landing];
                if (moves[end] == -1) {
                    moves[end] = moves[square] + 1;
                    queue.add(end);
                }
            }
        }
        return moves[last];
    }
}
