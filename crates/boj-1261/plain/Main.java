// A step onto an open cell goes to the front of the queue, and one onto a wall to the back.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.StringTokenizer;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final int NOT_REACHED = -1;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        int cols = Integer.parseInt(header.nextToken());
        int rows = Integer.parseInt(header.nextToken());
        char[][] maze = new char[rows][];
        for (int row = 0; row < rows; row++) {
            maze[row] = in.readLine().toCharArray();
        }

        int[][] broken = new int[rows][cols];
        for (int[] line : broken) {
            Arrays.fill(line, NOT_REACHED);
        }
        broken[0][0] = 0;
        Deque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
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
                // A cell costs the same from every side, so the first offer is the best.
                if (broken[nextRow][nextCol] != NOT_REACHED) {
                    continue;
                }
                if (maze[nextRow][nextCol] == '0') {
                    broken[nextRow][nextCol] = broken[row][col];
                    queue.addFirst(new int[] {nextRow, nextCol});
                } else {
                    broken[nextRow][nextCol] = broken[row][col] + 1;
                    queue.addLast(new int[] {nextRow, nextCol});
                }
            }
        }

        System.out.println(broken[rows - 1][cols - 1]);
    }
}
