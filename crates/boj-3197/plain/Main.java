// The melting and the swan each keep a queue for tomorrow, so neither looks at a cell twice.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(header.nextToken());
        int cols = Integer.parseInt(header.nextToken());
        char[][] lake = new char[rows][];
        for (int row = 0; row < rows; row++) {
            lake[row] = in.readLine().toCharArray();
        }

        Queue<int[]> melting = new ArrayDeque<>();
        int[] swan = null;
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (lake[row][col] != 'X') {
                    melting.add(new int[] {row, col});
                }
                if (lake[row][col] == 'L') {
                    swan = new int[] {row, col};
                }
            }
        }

        boolean[][] seen = new boolean[rows][cols];
        seen[swan[0]][swan[1]] = true;
        Queue<int[]> swimming = new ArrayDeque<>();
        swimming.add(swan);
        int days = 0;
        while (!swim(lake, seen, swimming)) {
            melt(lake, melting);
            days++;
        }
        System.out.println(days);
    }

    /** Returns whether the swans meet today. If not, it leaves tomorrow's cells in the queue. */
    static boolean swim(char[][] lake, boolean[][] seen, Queue<int[]> queue) {
        int rows = lake.length;
        int cols = lake[0].length;
        List<int[]> tomorrow = new ArrayList<>();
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
                if (seen[nextRow][nextCol]) {
                    continue;
                }
                seen[nextRow][nextCol] = true;
                if (lake[nextRow][nextCol] == 'L') {
                    return true;
                } else if (lake[nextRow][nextCol] == 'X') {
                    // Ice beside the swan's water is sure to have melted by tomorrow.
                    tomorrow.add(new int[] {nextRow, nextCol});
                } else {
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
        queue.addAll(tomorrow);
        return false;
    }

    /** Only the water that is in the queue this morning melts ice today. */
    static void melt(char[][] lake, Queue<int[]> queue) {
        int rows = lake.length;
        int cols = lake[0].length;
        for (int today = queue.size(); today > 0; today--) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                    continue;
                }
                if (lake[nextRow][nextCol] == 'X') {
                    lake[nextRow][nextCol] = '.';
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
    }
}
