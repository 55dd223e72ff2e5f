// All the islands grow at once, and a bridge lies wherever two of them meet.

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
    static final int SEA = 0;
    static final int UNNAMED = 1;

    public static void main(String[] args) throws IOException {
        int side = nextInt();
        int[][] owner = new int[side][side];
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                owner[row][col] = nextInt();
            }
        }

        int name = UNNAMED;
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                if (owner[row][col] == UNNAMED) {
                    name++;
                    nameIsland(owner, row, col, name);
                }
                if (owner[row][col] != SEA) {
                    queue.add(new int[] {row, col});
                }
            }
        }

        // The first meeting is not always the shortest bridge, so the search goes on.
        int shortest = Integer.MAX_VALUE;
        int[][] distance = new int[side][side];
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= side || nextCol < 0 || nextCol >= side) {
                    continue;
                }
                if (owner[nextRow][nextCol] == SEA) {
                    owner[nextRow][nextCol] = owner[row][col];
                    distance[nextRow][nextCol] = distance[row][col] + 1;
                    queue.add(new int[] {nextRow, nextCol});
                } else if (owner[nextRow][nextCol] != owner[row][col]) {
                    shortest = Math.min(shortest, distance[row][col] + distance[nextRow][nextCol]);
                }
            }
        }

        System.out.println(shortest);
    }

    static void nameIsland(int[][] owner, int firstRow, int firstCol, int name) {
        int side = owner.length;
        owner[firstRow][firstCol] = name;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {firstRow, firstCol});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= side || nextCol < 0 || nextCol >= side) {
                    continue;
                }
                if (owner[nextRow][nextCol] == UNNAMED) {
                    owner[nextRow][nextCol] = name;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
    }

    static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
