// A search climbs from the shore of each ocean, against the flow of the water.

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public List<List<Integer>> pacificAtlantic(int[][] heights) {
        int rows = heights.length;
        int cols = heights[0].length;
        boolean[][] pacific = climb(heights, 0, 0);
        boolean[][] atlantic = climb(heights, rows - 1, cols - 1);
        List<List<Integer>> both = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (pacific[row][col] && atlantic[row][col]) {
                    both.add(Arrays.asList(row, col));
                }
            }
        }
        return both;
    }

    /** Tells for each cell whether its water reaches this row or this column. */
    static boolean[][] climb(int[][] heights, int shoreRow, int shoreCol) {
        int rows = heights.length;
        int cols = heights[0].length;
        boolean[][] drains = new boolean[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (row == shoreRow || col == shoreCol) {
                    drains[row][col] = true;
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
                if (!drains[nextRow][nextCol] && heights[nextRow][nextCol] >= heights[row][col]) {
                    drains[nextRow][nextCol] = true;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
        return drains;
    }
}
