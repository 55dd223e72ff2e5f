// One search from the edge finds the cells that are safe. All the others become X.

import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public void solve(char[][] board) {
        int rows = board.length;
        int cols = board[0].length;

        boolean[][] isSafe = new boolean[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                boolean isOnEdge = row == 0 || row == rows - 1 || col == 0 || col == cols - 1;
                if (isOnEdge && board[row][col] == 'O') {
                    isSafe[row][col] = true;
                    queue.add(new int[] {row, col});
                }
            }
        }
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                    continue;
                }
                if (board[nextRow][nextCol] == 'O' && !isSafe[nextRow][nextCol]) {
                    isSafe[nextRow][nextCol] = true;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }

        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                board[row][col] = isSafe[row][col] ? 'O' : 'X';
            }
        }
    }
}
