// Each room is labelled and measured once. A wall then adds up the rooms beside it.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.StringTokenizer;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
    static final int WALL = 0;
    static final int UNLABELLED = -1;

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        int rows = Integer.parseInt(header.nextToken());
        int cols = Integer.parseInt(header.nextToken());
        // A border of walls spares each step a check of the bounds.
        int[][] room = new int[rows + 2][cols + 2];
        for (int row = 1; row <= rows; row++) {
            String line = in.readLine();
            for (int col = 1; col <= cols; col++) {
                room[row][col] = line.charAt(col - 1) == '1' ? WALL : UNLABELLED;
            }
        }

        List<Integer> sizes = new ArrayList<>();
        sizes.add(0); // Walls have the label 0, and add nothing.
        for (int row = 1; row <= rows; row++) {
            for (int col = 1; col <= cols; col++) {
                if (room[row][col] == UNLABELLED) {
                    sizes.add(labelRoom(room, row, col, sizes.size()));
                }
            }
        }

        StringBuilder out = new StringBuilder();
        for (int row = 1; row <= rows; row++) {
            for (int col = 1; col <= cols; col++) {
                out.append(room[row][col] == WALL ? reach(room, sizes, row, col) % 10 : 0);
            }
            out.append('\n');
        }
        System.out.print(out);
    }

    /** Gives the label to every cell of one room, and returns the room's size. */
    static int labelRoom(int[][] room, int firstRow, int firstCol, int label) {
        room[firstRow][firstCol] = label;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {firstRow, firstCol});
        int size = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            size++;
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (room[row][col] == UNLABELLED) {
                    room[row][col] = label;
                    queue.add(new int[] {row, col});
                }
            }
        }
        return size;
    }

    static int reach(int[][] room, List<Integer> sizes, int row, int col) {
        // A set counts a room once, even if it touches two sides of the wall.
        Set<Integer> counted = new HashSet<>();
        int cells = 1;
        for (int[] step : STEPS) {
            int label = room[row + step[0]][col + step[1]];
            if (counted.add(label)) {
                cells += sizes.get(label);
            }
        }
        return cells;
    }
}
