// A cell is searched again only by a route that has more breaks left.

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int shortestPath(int[][] grid, int k) {
        int rows = grid.length;
        int cols = grid[0].length;
        int[][] mostLeft = new int[rows][cols];
        for (int[] line : mostLeft) {
            Arrays.fill(line, -1);
        }
        mostLeft[0][0] = k;
        // A state is a row, a column, the breaks left and the moves so far.
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, k, 0});
        while (!queue.isEmpty()) {
            int[] state = queue.poll();
            if (state[0] == rows - 1 && state[1] == cols - 1) {
                return state[3];
            }
            for (int[] step : STEPS) {
                int row = state[0] + step[0];
                int col = state[1] + step[1];
                if (row < 0 || row >= rows || col < 0 || col >= cols) {
                    continue;
                }
                // With no break left for a wall this is -1, which beats nothing.
                int left = state[2] - grid[row][col];
                if (left > mostLeft[row][col]) {
                    mostLeft[row][col] = left;
                    queue.add(new int[] {row, col, left, state[3] + 1});
                }
            }
        }
        return -1;
    }
}
