// A search from each person goes two moves deep, and looks for another.

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final int TOO_CLOSE = 2;

    public int[] solution(String[][] places) {
        int[] verdicts = new int[places.length];
        for (int index = 0; index < places.length; index++) {
            verdicts[index] = keepsDistance(places[index]) ? 1 : 0;
        }
        return verdicts;
    }

    static boolean keepsDistance(String[] room) {
        for (int row = 0; row < 5; row++) {
            for (int col = 0; col < 5; col++) {
                if (room[row].charAt(col) == 'P' && hasCompany(room, row, col)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Tells whether another person sits too close to this one. */
    static boolean hasCompany(String[] room, int firstRow, int firstCol) {
        int rows = room.length;
        int cols = room[0].length();
        // -1 means that no route has reached the cell yet.
        int[][] moves = new int[rows][cols];
        for (int[] line : moves) {
            Arrays.fill(line, -1);
        }
        moves[firstRow][firstCol] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {firstRow, firstCol});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            if (moves[row][col] > 0 && room[row].charAt(col) == 'P') {
                return true;
            }
            if (moves[row][col] == TOO_CLOSE) {
                continue;
            }
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                    continue;
                }
                if (room[nextRow].charAt(nextCol) != 'X' && moves[nextRow][nextCol] == -1) {
                    moves[nextRow][nextCol] = moves[row][col] + 1;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
        return false;
    }
}
