// The fire and the runner share one queue, with the fire in front so that it wins ties.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(header.nextToken());
        int cols = Integer.parseInt(header.nextToken());
        char[][] maze = new char[rows][];
        for (int row = 0; row < rows; row++) {
            maze[row] = in.readLine().toCharArray();
        }

        Queue<int[]> queue = new ArrayDeque<>();
        for (char who : new char[] {'F', 'J'}) {
            for (int row = 0; row < rows; row++) {
                for (int col = 0; col < cols; col++) {
                    if (maze[row][col] == who) {
                        queue.add(new int[] {row, col, 0});
                    }
                }
            }
        }

        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            int minute = cell[2];
            char who = maze[row][col];
            if (who == 'J' && (row == 0 || row == rows - 1 || col == 0 || col == cols - 1)) {
                System.out.println(minute + 1);
                return;
            }
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                    continue;
                }
                // Fire that only follows J's steps can never overtake, so it stops there.
                if (maze[nextRow][nextCol] == '.') {
                    maze[nextRow][nextCol] = who;
                    queue.add(new int[] {nextRow, nextCol, minute + 1});
                }
            }
        }

        System.out.println("IMPOSSIBLE");
    }
}
