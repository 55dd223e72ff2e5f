// A state is a cell together with the time, since the time says where the walls are.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
    static final int SIDE = 8;
    // The eight neighbours, and {0, 0} for staying in place.
    static final int[][] STEPS = {
            {-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 0}, {0, 1}, {1, -1}, {1, 0}, {1, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        char[][] board = new char[SIDE][];
        for (int row = 0; row < SIDE; row++) {
            board[row] = in.readLine().toCharArray();
        }

        boolean[][][] seen = new boolean[SIDE + 1][SIDE][SIDE];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {SIDE - 1, 0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            int time = cell[2];
            // Once the last wall has dropped off the board, the way is free.
            if (time == SIDE) {
                System.out.println(1);
                return;
            }
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= SIDE || nextCol < 0 || nextCol >= SIDE) {
                    continue;
                }
                boolean isHit = isWall(board, nextRow, nextCol, time)
                        || isWall(board, nextRow, nextCol, time + 1);
                if (!isHit && !seen[time + 1][nextRow][nextCol]) {
                    seen[time + 1][nextRow][nextCol] = true;
                    queue.add(new int[] {nextRow, nextCol, time + 1});
                }
            }
        }

        System.out.println(0);
    }

    /** A wall that is here now began as many rows higher as seconds have passed. */
    static boolean isWall(char[][] board, int row, int col, int time) {
        return row >= time && board[row - time][col] == '#';
    }
}
