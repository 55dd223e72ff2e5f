// One search from the target gives the distance of every cell.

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
    static final int OPEN = 1;
    static final int TARGET = 2;
    static final int NOT_REACHED = -1;

    public static void main(String[] args) throws IOException {
        int rows = nextInt();
        int cols = nextInt();
        // Each cell starts with what is printed if the search never enters it.
        int[][] distance = new int[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                int symbol = nextInt();
                if (symbol == OPEN) {
                    distance[row][col] = NOT_REACHED;
                } else if (symbol == TARGET) {
                    queue.add(new int[] {row, col});
                }
            }
        }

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
                if (distance[nextRow][nextCol] == NOT_REACHED) {
                    distance[nextRow][nextCol] = distance[row][col] + 1;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }

        // A million calls of print would take longer than the search.
        StringBuilder out = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                out.append(distance[row][col]).append(col == cols - 1 ? '\n' : ' ');
            }
        }
        System.out.print(out);
    }

    static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
