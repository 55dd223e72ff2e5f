// A state is a whole board, and a move slides one tile into the gap.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.HashMap;
import java.util.Map;
import java.util.Queue;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
    static final int SIDE = 3;
    static final String SOLVED = "123456780";

    public static void main(String[] args) throws IOException {
        // Two arrays are never equal as keys of a map, but two strings can be.
        StringBuilder start = new StringBuilder();
        for (int place = 0; place < SIDE * SIDE; place++) {
            start.append(nextInt());
        }

        Map<String, Integer> slides = new HashMap<>();
        slides.put(start.toString(), 0);
        Queue<String> queue = new ArrayDeque<>();
        queue.add(start.toString());
        while (!queue.isEmpty() && !slides.containsKey(SOLVED)) {
            String board = queue.poll();
            int gap = board.indexOf('0');
            int row = gap / SIDE;
            int col = gap % SIDE;
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= SIDE || nextCol < 0 || nextCol >= SIDE) {
                    continue;
                }
                int tile = nextRow * SIDE + nextCol;
                char[] tiles = board.toCharArray();
                tiles[gap] = tiles[tile];
                tiles[tile] = '0';
                String nextBoard = new String(tiles);
                if (!slides.containsKey(nextBoard)) {
                    slides.put(nextBoard, slides.get(board) + 1);
                    queue.add(nextBoard);
                }
            }
        }

        System.out.println(slides.getOrDefault(SOLVED, -1));
    }

    static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
