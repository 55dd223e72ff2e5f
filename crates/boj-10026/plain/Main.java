// The groups of one colour are counted twice: as painted, and with green made red.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int side = Integer.parseInt(in.readLine().trim());
        char[][] picture = new char[side][];
        char[][] blurred = new char[side][];
        for (int row = 0; row < side; row++) {
            String line = in.readLine();
            picture[row] = line.toCharArray();
            blurred[row] = line.replace('G', 'R').toCharArray();
        }
        System.out.println(countAreas(picture) + " " + countAreas(blurred));
    }

    static int countAreas(char[][] picture) {
        int side = picture.length;
        // Each count needs marks of its own.
        boolean[][] seen = new boolean[side][side];
        int areas = 0;
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                if (!seen[row][col]) {
                    markArea(picture, seen, row, col);
                    areas++;
                }
            }
        }
        return areas;
    }

    static void markArea(char[][] picture, boolean[][] seen, int firstRow, int firstCol) {
        int side = picture.length;
        seen[firstRow][firstCol] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {firstRow, firstCol});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= side || nextCol < 0 || nextCol >= side) {
                    continue;
                }
                if (picture[nextRow][nextCol] == picture[row][col] && !seen[nextRow][nextCol]) {
                    seen[nextRow][nextCol] = true;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
    }
}
