// A later route to a cell is worth following only if it has more jumps left.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

public class Main {
    static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    // Rows down, columns right, and the jumps that the move uses up.
    static final int[][] STEPS = {{-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}, {-2, -1, 1},
            {-2, 1, 1}, {-1, -2, 1}, {-1, 2, 1}, {1, -2, 1}, {1, 2, 1}, {2, -1, 1}, {2, 1, 1}};

    public static void main(String[] args) throws IOException {
        int jumps = nextInt();
        int cols = nextInt(); // The columns come first.
        int rows = nextInt();
        boolean[][] isOpen = new boolean[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                isOpen[row][col] = nextInt() == 0;
            }
        }

        // Starting at -1 also turns away a jump when none is left.
        int[][] mostLeft = new int[rows][cols];
        for (int[] line : mostLeft) {
            Arrays.fill(line, -1);
        }
        mostLeft[0][0] = jumps;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, jumps, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            int left = cell[2];
            int moves = cell[3];
            if (row == rows - 1 && col == cols - 1) {
                System.out.println(moves);
                return;
            }
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                    continue;
                }
                int nextLeft = left - step[2];
                if (isOpen[nextRow][nextCol] && nextLeft > mostLeft[nextRow][nextCol]) {
                    mostLeft[nextRow][nextCol] = nextLeft;
                    queue.add(new int[] {nextRow, nextCol, nextLeft, moves + 1});
                }
            }
        }

        System.out.println(-1);
    }

    static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
