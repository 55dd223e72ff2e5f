// Each pool is searched once, and adds its size to every column that it lies in.

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int solution(int[][] land) {
        int[] totals = new int[land[0].length];
        for (int row = 0; row < land.length; row++) {
            for (int col = 0; col < land[0].length; col++) {
                if (land[row][col] == 1) {
                    drain(land, row, col, totals);
                }
            }
        }
        return Arrays.stream(totals).max().getAsInt();
    }

    /** Erases the pool that holds this cell, and adds its size to the totals of its columns. */
    static void drain(int[][] land, int firstRow, int firstCol, int[] totals) {
        int rows = land.length;
        int cols = land[0].length;
        land[firstRow][firstCol] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {firstRow, firstCol});
        int size = 0;
        int leftmost = firstCol;
        int rightmost = firstCol;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            size++;
            leftmost = Math.min(leftmost, col);
            rightmost = Math.max(rightmost, col);
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                    continue;
                }
                if (land[nextRow][nextCol] == 1) {
                    land[nextRow][nextCol] = 0;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
        for (int col = leftmost; col <= rightmost; col++) {
            totals[col] += size;
        }
    }
}
