// A breadth-first search with six moves: four on a floor, one up and one down.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int[][] STEPS = {
            {0, -1, 0}, {0, 1, 0}, {0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        while (true) {
            StringTokenizer header = new StringTokenizer(in.readLine());
            int floors = Integer.parseInt(header.nextToken());
            int rows = Integer.parseInt(header.nextToken());
            int cols = Integer.parseInt(header.nextToken());
            if (floors == 0) {
                break;
            }
            // A border of zeros, which are never entered, spares each step a check of the bounds.
            char[][][] building = new char[floors + 2][rows + 2][cols + 2];
            int[] start = null;
            for (int floor = 1; floor <= floors; floor++) {
                for (int row = 1; row <= rows; row++) {
                    String line = in.readLine();
                    line.getChars(0, cols, building[floor][row], 1);
                    if (line.contains("S")) {
                        start = new int[] {floor, row, line.indexOf('S') + 1, 0};
                    }
                }
                in.readLine(); // A blank line follows each floor.
            }
            System.out.println(escape(building, start));
        }
    }

    /** An entry of the queue holds a floor, a row, a column and the minutes so far. */
    static String escape(char[][][] building, int[] start) {
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        while (!queue.isEmpty()) {
            int[] cube = queue.poll();
            int minutes = cube[3] + 1;
            for (int[] step : STEPS) {
                int floor = cube[0] + step[0];
                int row = cube[1] + step[1];
                int col = cube[2] + step[2];
                if (building[floor][row][col] == 'E') {
                    return "Escaped in " + minutes + " minute(s).";
                }
                if (building[floor][row][col] == '.') {
                    building[floor][row][col] = '#'; // As rock, it is never entered again.
                    queue.add(new int[] {floor, row, col, minutes});
                }
            }
        }
        return "Trapped!";
    }
}
