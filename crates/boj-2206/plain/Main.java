// A state is a cell together with the number of walls broken on the way to it, 0 or 1.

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

        // length[broken][row][col] is 0 until a route reaches that state. The short side comes
        // first, since a million small arrays would waste memory.
        int[][][] length = new int[2][rows][cols];
        length[0][0][0] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            int broken = cell[2];
            if (row == rows - 1 && col == cols - 1) {
                System.out.println(length[broken][row][col]);
                return;
            }
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                    continue;
                }
                int nextBroken = broken + (maze[nextRow][nextCol] - '0');
                if (nextBroken <= 1 && length[nextBroken][nextRow][nextCol] == 0) {
                    length[nextBroken][nextRow][nextCol] = length[broken][row][col] + 1;
                    queue.add(new int[] {nextRow, nextCol, nextBroken});
                }
            }
        }

        System.out.println(-1);
    }
}
