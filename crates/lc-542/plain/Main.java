// One search starts from all the zeros at once.

import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int[][] updateMatrix(int[][] mat) {
        int rows = mat.length;
        int cols = mat[0].length;
        int[][] moves = new int[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (mat[row][col] == 0) {
                    queue.add(new int[] {row, col});
                } else {
                    // No route has reached this cell yet.
                    moves[row][col] = -1;
                }
            }
        }

        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (row >= 0 && row < rows && col >= 0 && col < cols && moves[row][col] == -1) {
                    moves[row][col] = moves[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {row, col});
                }
            }
        }
        return moves;
    }
}
