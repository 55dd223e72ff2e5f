// A state is a cell together with the keys held, one bit for each key.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final int KEY_SETS = 1 << 6;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(header.nextToken());
        int cols = Integer.parseInt(header.nextToken());
        char[][] maze = new char[rows][];
        for (int row = 0; row < rows; row++) {
            maze[row] = in.readLine().toCharArray();
        }

        boolean[][][] seen = new boolean[KEY_SETS][rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (maze[row][col] == '0') {
                    seen[0][row][col] = true;
                    queue.add(new int[] {row, col, 0, 0});
                }
            }
        }

        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            int keys = cell[2];
            int moves = cell[3];
            if (maze[row][col] == '1') {
                System.out.println(moves);
                return;
            }
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                    continue;
                }
                char symbol = maze[nextRow][nextCol];
                boolean isLocked =
                        Character.isUpperCase(symbol) && (keys & 1 << (symbol - 'A')) == 0;
                int nextKeys = Character.isLowerCase(symbol) ? keys | 1 << (symbol - 'a') : keys;
                if (symbol != '#' && !isLocked && !seen[nextKeys][nextRow][nextCol]) {
                    seen[nextKeys][nextRow][nextCol] = true;
                    queue.add(new int[] {nextRow, nextCol, nextKeys, moves + 1});
                }
            }
        }

        System.out.println(-1);
    }
}
