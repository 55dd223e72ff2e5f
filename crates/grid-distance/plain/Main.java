// A breadth-first search finds the fewest moves from corner to corner.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static final int OPEN = 1;
    static final int NOT_REACHED = -1;

    public static void main(String[] args) throws IOException {
        int rows = nextInt();
        int cols = nextInt();
        int[][] grid = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                grid[row][col] = nextInt();
            }
        }

        int[][] distance = new int[rows][cols];
        for (int[] line : distance) {
            Arrays.fill(line, NOT_REACHED);
        }
        distance[0][0] = 0;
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
                if (grid[nextRow][nextCol] == OPEN && distance[nextRow][nextCol] == NOT_REACHED) {
                    // Marking the cell now keeps it from entering the queue twice.
                    distance[nextRow][nextCol] = distance[row][col] + 1;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }

        System.out.println(distance[rows - 1][cols - 1]);
    }

    static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
