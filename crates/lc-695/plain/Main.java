// Each search erases one island, and counts its cells.

import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int maxAreaOfIsland(int[][] grid) {
        int largest = 0;
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid[0].length; col++) {
                if (grid[row][col] == 1) {
                    largest = Math.max(largest, sink(grid, row, col));
                }
            }
        }
        return largest;
    }

    /** Turns the island that holds this cell into water, and returns its area. */
    static int sink(int[][] grid, int firstRow, int firstCol) {
        int rows = grid.length;
        int cols = grid[0].length;
        grid[firstRow][firstCol] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {firstRow, firstCol});
        int area = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            area++;
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                    continue;
                }
                if (grid[nextRow][nextCol] == 1) {
                    grid[nextRow][nextCol] = 0;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
        return area;
    }
}
