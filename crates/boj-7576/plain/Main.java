// One search starts from all the ripe tomatoes at once.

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
    static final int UNRIPE = 0;
    static final int RIPE = 1;

    public static void main(String[] args) throws IOException {
        int cols = nextInt(); // The columns come first.
        int rows = nextInt();
        int[][] tray = new int[rows][cols];
        int unripe = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                tray[row][col] = nextInt();
                if (tray[row][col] == RIPE) {
                    queue.add(new int[] {row, col, 0});
                } else if (tray[row][col] == UNRIPE) {
                    unripe++;
                }
            }
        }

        int day = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            day = cell[2];
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                    continue;
                }
                if (tray[nextRow][nextCol] == UNRIPE) {
                    tray[nextRow][nextCol] = RIPE;
                    unripe--;
                    queue.add(new int[] {nextRow, nextCol, day + 1});
                }
            }
        }

        // The last tomato to leave the queue is the last to ripen.
        System.out.println(unripe > 0 ? -1 : day);
    }

    static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
