// A breadth-first search with eight steps, in which the start counts as one cell.

import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}};

    public int shortestPathBinaryMatrix(int[][] grid) {
        // No move leads onto the start, so nothing else checks it.
        if (grid[0][0] == 1) {
            return -1;
        }
        int side = grid.length;
        int[][] length = new int[side][side];
        length[0][0] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (row < 0 || row >= side || col < 0 || col >= side) {
                    continue;
                }
                if (grid[row][col] == 0 && length[row][col] == 0) {
                    length[row][col] = length[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {row, col});
                }
            }
        }

        int answer = length[side - 1][side - 1];
        return answer == 0 ? -1 : answer;
    }
}
