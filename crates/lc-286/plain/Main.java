// One search starts from all the gates at once, and writes its distances into the rooms.

import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final int GATE = 0;
    static final int ROOM = Integer.MAX_VALUE;

    public void wallsAndGates(int[][] rooms) {
        int rows = rooms.length;
        int cols = rooms[0].length;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (rooms[row][col] == GATE) {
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
                if (rooms[nextRow][nextCol] == ROOM) {
                    rooms[nextRow][nextCol] = rooms[row][col] + 1;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
    }
}
