// Every coordinate is doubled, so that two lines that are 1 apart do not touch.

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final int SIDE = 102;

    public int solution(int[][] rectangle, int characterX, int characterY, int itemX, int itemY) {
        int rows = SIDE;
        int cols = SIDE;
        boolean[][] isOutline = new boolean[rows][cols];
        // The first pass marks each rectangle whole, and the second clears what is inside.
        for (int margin = 0; margin <= 1; margin++) {
            for (int[] box : rectangle) {
                for (int row = 2 * box[1] + margin; row <= 2 * box[3] - margin; row++) {
                    Arrays.fill(isOutline[row], 2 * box[0] + margin, 2 * box[2] + 1 - margin, margin == 0);
                }
            }
        }

        // -1 means that no route has reached the cell yet.
        int[][] moves = new int[rows][cols];
        for (int[] line : moves) {
            Arrays.fill(line, -1);
        }
        moves[2 * characterY][2 * characterX] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {2 * characterY, 2 * characterX});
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
                if (isOutline[nextRow][nextCol] && moves[nextRow][nextCol] == -1) {
                    moves[nextRow][nextCol] = moves[row][col] + 1;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
        return moves[2 * itemY][2 * itemX] / 2;
    }
}
