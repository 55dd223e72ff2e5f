// A later route to a cell is worth following only if it has broken fewer walls.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(header.nextToken());
        int cols = Integer.parseInt(header.nextToken());
        int budget = Integer.parseInt(header.nextToken());
        char[][] maze = new char[rows][];
        for (int row = 0; row < rows; row++) {
            maze[row] = in.readLine().toCharArray();
        }

        // Starting at one more than the budget also turns away a route that is over it.
        int[][] fewestBroken = new int[rows][cols];
        for (int[] line : fewestBroken) {
            Arrays.fill(line, budget + 1);
        }
        fewestBroken[0][0] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0, 1});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            int broken = cell[2];
            int length = cell[3];
            if (row == rows - 1 && col == cols - 1) {
                System.out.println(length);
                return;
            }
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                    continue;
                }
                int nextBroken = broken + (maze[nextRow][nextCol] - '0');
                if (nextBroken < fewestBroken[nextRow][nextCol]) {
                    fewestBroken[nextRow][nextCol] = nextBroken;
                    queue.add(new int[] {nextRow, nextCol, nextBroken, length + 1});
                }
            }
        }

        System.out.println(-1);
    }
}
