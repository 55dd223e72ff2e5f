// One worm guards a whole group of cabbages, so the answer is the number of groups.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    public static void main(String[] args) throws IOException {
        for (int tests = nextInt(); tests > 0; tests--) {
            int cols = nextInt();
            int rows = nextInt();
            // Each test gets a new field, so nothing carries over from the one before.
            boolean[][] unguarded = new boolean[rows][cols];
            for (int cabbages = nextInt(); cabbages > 0; cabbages--) {
                int col = nextInt();
                int row = nextInt();
                unguarded[row][col] = true;
            }

            int worms = 0;
            for (int row = 0; row < rows; row++) {
                for (int col = 0; col < cols; col++) {
                    if (unguarded[row][col]) {
                        guardGroup(unguarded, row, col);
                        worms++;
                    }
                }
            }
            System.out.println(worms);
        }
    }

    static void guardGroup(boolean[][] unguarded, int firstRow, int firstCol) {
        int rows = unguarded.length;
        int cols = unguarded[0].length;
        unguarded[firstRow][firstCol] = false;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {firstRow, firstCol});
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
                if (unguarded[nextRow][nextCol]) {
                    unguarded[nextRow][nextCol] = false;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
    }

    static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
