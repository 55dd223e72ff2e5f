// The shark searches anew for each meal, one whole distance at a time.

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
    static final int SHARK = 9;

    public static void main(String[] args) throws IOException {
        int side = nextInt();
        int[][] sea = new int[side][side];
        int[] shark = null;
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                sea[row][col] = nextInt();
                if (sea[row][col] == SHARK) {
                    sea[row][col] = 0;
                    shark = new int[] {row, col};
                }
            }
        }

        int size = 2;
        int eaten = 0;
        int seconds = 0;
        int[] meal = nextMeal(sea, shark, size);
        while (meal != null) {
            sea[meal[0]][meal[1]] = 0;
            seconds += meal[2];
            eaten++;
            if (eaten == size) {
                size++;
                eaten = 0;
            }
            meal = nextMeal(sea, meal, size);
        }
        System.out.println(seconds);
    }

    /** Returns the row, the column and the moves of the next meal, or null if there is none. */
    static int[] nextMeal(int[][] sea, int[] shark, int size) {
        int side = sea.length;
        boolean[][] seen = new boolean[side][side];
        seen[shark[0]][shark[1]] = true;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {shark[0], shark[1], 0});
        int[] meal = null;
        // The first fish found is among the nearest, but one just as near may lie higher.
        while (!queue.isEmpty() && (meal == null || queue.peek()[2] == meal[2])) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            boolean isEdible = sea[row][col] > 0 && sea[row][col] < size;
            if (isEdible && (meal == null || Arrays.compare(cell, meal) < 0)) {
                meal = cell;
            }
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= side || nextCol < 0 || nextCol >= side) {
                    continue;
                }
                if (sea[nextRow][nextCol] <= size && !seen[nextRow][nextCol]) {
                    seen[nextRow][nextCol] = true;
                    queue.add(new int[] {nextRow, nextCol, cell[2] + 1});
                }
            }
        }
        return meal;
    }

    static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
