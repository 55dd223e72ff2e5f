// A breadth-first search over the cells on which the robot can stop.

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int solution(String[] board) {
        int[][] moves = new int[board.length][board[0].length()];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < board.length; row++) {
            Arrays.fill(moves[row], -1);
            int col = board[row].indexOf('R');
            if (col >= 0) {
                moves[row][col] = 0;
                queue.add(new int[] {row, col});
            }
        }

        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            if (board[cell[0]].charAt(cell[1]) == 'G') {
                return moves[cell[0]][cell[1]];
            }
            for (int[] step : STEPS) {
                // The cells that it slides over are not marked, since it cannot turn there.
                int row = cell[0];
                int col = cell[1];
                while (isOpen(board, row + step[0], col + step[1])) {
                    row += step[0];
                    col += step[1];
                }
                if (moves[row][col] == -1) {
                    moves[row][col] = moves[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {row, col});
                }
            }
        }
        return -1;
    }

    static boolean isOpen(String[] board, int row, int col) {
        boolean isInside = row >= 0 && row < board.length && col >= 0 && col < board[0].length();
        return isInside && board[row].charAt(col) != 'D';
    }
}
