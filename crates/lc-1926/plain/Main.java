// The first exit that leaves the queue is the nearest.

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int nearestExit(char[][] maze, int[] entrance) {
        int rows = maze.length;
        int cols = maze[0].length;
        // -1 means that no route has reached the cell yet.
        int[][] moves = new int[rows][cols];
        for (int[] line : moves) {
            Arrays.fill(line, -1);
        }
        moves[entrance[0]][entrance[1]] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(entrance);
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            boolean isOnEdge = row == 0 || row == rows - 1 || col == 0 || col == cols - 1;
            if (isOnEdge && moves[row][col] > 0) {
                return moves[row][col];
            }
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                    continue;
                }
                if (maze[nextRow][nextCol] == '.' && moves[nextRow][nextCol] == -1) {
                    moves[nextRow][nextCol] = moves[row][col] + 1;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
        return -1;
    }
}
