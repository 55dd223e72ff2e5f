// The laboratory is small enough to try every three walls, with one search for each try.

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
    static final int EMPTY = 0;
    static final int WALL = 1;
    static final int VIRUS = 2;

    public static void main(String[] args) throws IOException {
        int rows = nextInt();
        int cols = nextInt();
        int[][] lab = new int[rows][cols];
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                lab[row][col] = nextInt();
            }
        }
        System.out.println(mostSafe(lab, 3, 0));
    }

    /** Builds walls only from the cell numbered `first` on, so no choice is tried twice. */
    static int mostSafe(int[][] lab, int wallsLeft, int first) {
        if (wallsLeft == 0) {
            return countSafe(lab);
        }
        int cols = lab[0].length;
        int best = 0;
        for (int cell = first; cell < lab.length * cols; cell++) {
            if (lab[cell / cols][cell % cols] == EMPTY) {
                lab[cell / cols][cell % cols] = WALL;
                best = Math.max(best, mostSafe(lab, wallsLeft - 1, cell + 1));
                lab[cell / cols][cell % cols] = EMPTY;
            }
        }
        return best;
    }

    static int countSafe(int[][] lab) {
        int rows = lab.length;
        int cols = lab[0].length;
        int safe = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (lab[row][col] == VIRUS) {
                    queue.add(new int[] {row, col});
                } else if (lab[row][col] == EMPTY) {
                    safe++;
                }
            }
        }

        boolean[][] infected = new boolean[rows][cols];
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
                if (lab[nextRow][nextCol] == EMPTY && !infected[nextRow][nextCol]) {
                    infected[nextRow][nextCol] = true;
                    safe--;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
        return safe;
    }

    static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
