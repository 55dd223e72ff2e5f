// One search starts from all the rotten oranges at once.

import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final int FRESH = 1;
    static final int ROTTEN = 2;

    public int orangesRotting(int[][] grid) {
        int rows = grid.length;
        int cols = grid[0].length;
        int fresh = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (grid[row][col] == ROTTEN) {
                    queue.add(new int[] {row, col});
                } else if (grid[row][col] == FRESH) {
                    fresh++;
                }
            }
        }

        int[][] minute = new int[rows][cols];
        int latest = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            latest = minute[row][col];
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                    continue;
                }
                if (grid[nextRow][nextCol] == FRESH) {
                    grid[nextRow][nextCol] = ROTTEN;
                    fresh--;
                    minute[nextRow][nextCol] = minute[row][col] + 1;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
        return fresh > 0 ? -1 : latest;
    }
}
