// Dijkstra's search: the queue always gives out the cell that is cheapest to reach.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.Queue;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    public static void main(String[] args) throws IOException {
        int test = 0;
        for (int side = nextInt(); side > 0; side = nextInt()) {
            int[][] cave = new int[side][side];
            for (int row = 0; row < side; row++) {
                for (int col = 0; col < side; col++) {
                    cave[row][col] = nextInt();
                }
            }
            test++;
            System.out.println("Problem " + test + ": " + leastCost(cave));
        }
    }

    static int leastCost(int[][] cave) {
        int side = cave.length;
        int[][] best = new int[side][side];
        for (int[] line : best) {
            Arrays.fill(line, Integer.MAX_VALUE);
        }
        best[0][0] = cave[0][0];
        Queue<int[]> queue = new PriorityQueue<>(Comparator.comparingInt(cell -> cell[2]));
        queue.add(new int[] {0, 0, cave[0][0]});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            int cost = cell[2];
            if (cost > best[row][col]) {
                continue; // A cheaper route has been here since this entry was made.
            }
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= side || nextCol < 0 || nextCol >= side) {
                    continue;
                }
                int nextCost = cost + cave[nextRow][nextCol];
                if (nextCost < best[nextRow][nextCol]) {
                    best[nextRow][nextCol] = nextCost;
                    queue.add(new int[] {nextRow, nextCol, nextCost});
                }
            }
        }
        return best[side - 1][side - 1];
    }

    static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
