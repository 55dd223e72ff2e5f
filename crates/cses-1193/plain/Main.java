// Each cell remembers the move that reached it, and the route is read back from B.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final String LETTERS = "UDLR";

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(header.nextToken());
        int cols = Integer.parseInt(header.nextToken());
        char[][] maze = new char[rows][];
        for (int row = 0; row < rows; row++) {
            maze[row] = in.readLine().toCharArray();
        }
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (maze[row][col] == 'A') {
                    queue.add(new int[] {row, col});
                }
            }
        }

        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int move = 0; move < STEPS.length; move++) {
                int row = cell[0] + STEPS[move][0];
                int col = cell[1] + STEPS[move][1];
                if (row < 0 || row >= rows || col < 0 || col >= cols) {
                    continue;
                }
                char symbol = maze[row][col];
                if (symbol == '.' || symbol == 'B') {
                    // The move's letter takes the place of the floor, and so marks the cell too.
                    maze[row][col] = LETTERS.charAt(move);
                    queue.add(new int[] {row, col});
                }
                if (symbol == 'B') {
                    String route = routeTo(maze, row, col);
                    System.out.println("YES\n" + route.length() + "\n" + route);
                    return;
                }
            }
        }

        System.out.println("NO");
    }

    static String routeTo(char[][] maze, int row, int col) {
        StringBuilder route = new StringBuilder();
        while (maze[row][col] != 'A') {
            route.append(maze[row][col]);
            int[] step = STEPS[LETTERS.indexOf(maze[row][col])];
            row -= step[0];
            col -= step[1];
        }
        return route.reverse().toString();
    }
}
