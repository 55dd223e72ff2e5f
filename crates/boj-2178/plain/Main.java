// A breadth-first search in which the start already counts as one cell.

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
        // The digits have no spaces between them, so a row is read as characters.
        char[][] maze = new char[rows][];
        for (int row = 0; row < rows; row++) {
            maze[row] = in.readLine().toCharArray();
        }

        // 0 means that no route has reached the cell yet.
        int[][] length = new int[rows][cols];
        length[0][0] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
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
                if (maze[nextRow][nextCol] == '1' && length[nextRow][nextCol] == 0) {
                    length[nextRow][nextCol] = length[row][col] + 1;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }

        System.out.println(length[rows - 1][cols - 1]);
    }
}
