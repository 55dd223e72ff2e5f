// Each cell of land that no search has reached yet starts a new island.

import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int numIslands(char[][] grid) {
        int islands = 0;
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid[0].length; col++) {
                if (grid[row][col] == '1') {
                    islands++;
                    sink(grid, row, col);
                }
            }
        }
        return islands;
    }

    /** Turns the island that holds this cell into water. */
    static void sink(char[][] grid, int firstRow, int firstCol) {
        int rows = grid.length;
        int cols = grid[0].length;
        grid[firstRow][firstCol] = '0';
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {firstRow, firstCol});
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
                if (grid[nextRow][nextCol] == '1') {
                    grid[nextRow][nextCol] = '0';
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
    }
}
