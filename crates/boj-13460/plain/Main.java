// A state is the places of both marbles, and a move is a whole tilt.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.Queue;
import java.util.StringTokenizer;

public class Main {
    static final int MOST_TILTS = 10;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(header.nextToken());
        int cols = Integer.parseInt(header.nextToken());
        // The board is one long row, so a place is one number and a step is another.
        StringBuilder board = new StringBuilder();
        for (int row = 0; row < rows; row++) {
            board.append(in.readLine(), 0, cols);
        }
        System.out.println(fewestTilts(board.toString(), cols));
    }

    static int fewestTilts(String board, int cols) {
        int hole = board.indexOf('O');
        boolean[][] seen = new boolean[board.length()][board.length()];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {board.indexOf('R'), board.indexOf('B'), 0});
        while (!queue.isEmpty() && queue.peek()[2] < MOST_TILTS) {
            int[] state = queue.poll();
            int tilts = state[2] + 1;
            for (int step : new int[] {-cols, cols, -1, 1}) {
                // Red rolls a second time, since blue may have stood in its way at first.
                int red = roll(board, state[0], state[1], step);
                int blue = roll(board, state[1], red, step);
                red = roll(board, red, blue, step);
                if (blue == hole || seen[red][blue]) {
                    continue;
                }
                if (red == hole) {
                    return tilts;
                }
                seen[red][blue] = true;
                queue.add(new int[] {red, blue, tilts});
            }
        }
        return -1;
    }

    /** Returns where a marble stops: in the hole, or before a wall or the other one. */
    static int roll(String board, int marble, int other, int step) {
        while (board.charAt(marble) != 'O' && board.charAt(marble + step) != '#') {
            if (marble + step == other && board.charAt(other) != 'O') {
                break;
            }
            marble += step;
        }
        return marble;
    }
}
