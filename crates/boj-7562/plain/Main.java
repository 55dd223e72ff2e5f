// A breadth-first search whose moves are the eight jumps of a knight.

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
    static final int[][] STEPS = {
            {-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}};
    static final int NOT_REACHED = -1;

    public static void main(String[] args) throws IOException {
        for (int tests = nextInt(); tests > 0; tests--) {
            int side = nextInt();
            int[] start = {nextInt(), nextInt()};
            int[] goal = {nextInt(), nextInt()};
            System.out.println(fewestJumps(side, start, goal));
        }
    }

    static int fewestJumps(int side, int[] start, int[] goal) {
        int[][] jumps = new int[side][side];
        for (int[] line : jumps) {
            Arrays.fill(line, NOT_REACHED);
        }
        jumps[start[0]][start[1]] = 0;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(start);
        // A knight can reach every square of these boards, so the queue never runs dry.
        while (jumps[goal[0]][goal[1]] == NOT_REACHED) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= side || nextCol < 0 || nextCol >= side) {
                    continue;
                }
                if (jumps[nextRow][nextCol] == NOT_REACHED) {
                    jumps[nextRow][nextCol] = jumps[row][col] + 1;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
        return jumps[goal[0]][goal[1]];
    }

    static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
