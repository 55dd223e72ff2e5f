// One search starts from all the ripe tomatoes at once, and also moves between floors.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
    static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static final int[][] STEPS = {
            {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}};
    static final int UNRIPE = 0;
    static final int RIPE = 1;

    public static void main(String[] args) throws IOException {
        int cols = nextInt(); // The columns come first.
        int rows = nextInt();
        int floors = nextInt();
        // A border of cells that are never unripe spares each step a check of the bounds.
        boolean[][][] isUnripe = new boolean[floors + 2][rows + 2][cols + 2];
        int unripe = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int floor = 1; floor <= floors; floor++) {
            for (int row = 1; row <= rows; row++) {
                for (int col = 1; col <= cols; col++) {
                    int slot = nextInt();
                    if (slot == RIPE) {
                        queue.add(new int[] {floor, row, col, 0});
                    } else if (slot == UNRIPE) {
                        isUnripe[floor][row][col] = true;
                        unripe++;
                    }
                }
            }
        }

        int day = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            day = cell[3];
            for (int[] step : STEPS) {
                int floor = cell[0] + step[0];
                int row = cell[1] + step[1];
                int col = cell[2] + step[2];
                if (isUnripe[floor][row][col]) {
                    isUnripe[floor][row][col] = false;
                    unripe--;
                    queue.add(new int[] {floor, row, col, day + 1});
                }
            }
        }

        System.out.println(unripe > 0 ? -1 : day);
    }

    static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
