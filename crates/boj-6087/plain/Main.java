// A state is a cell and a heading. Going straight is free, and a turn costs one mirror.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.StringTokenizer;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer header = new StringTokenizer(in.readLine());
        int cols = Integer.parseInt(header.nextToken());
        int rows = Integer.parseInt(header.nextToken());
        char[][] room = new char[rows][];
        for (int row = 0; row < rows; row++) {
            room[row] = in.readLine().toCharArray();
        }
        List<int[]> ends = new ArrayList<>();
        for (int row = 0; row < rows; row++) {
            for (int col = 0; col < cols; col++) {
                if (room[row][col] == 'C') {
                    ends.add(new int[] {row, col});
                }
            }
        }
        System.out.println(fewestMirrors(room, ends.get(0), ends.get(1)));
    }

    static int fewestMirrors(char[][] room, int[] start, int[] goal) {
        int rows = room.length;
        int cols = room[0].length;
        int[][][] mirrors = new int[STEPS.length][rows][cols];
        Deque<int[]> queue = new ArrayDeque<>();
        // The laser may leave in any direction, so there are four starts.
        for (int heading = 0; heading < STEPS.length; heading++) {
            for (int[] line : mirrors[heading]) {
                Arrays.fill(line, Integer.MAX_VALUE);
            }
            mirrors[heading][start[0]][start[1]] = 0;
            queue.add(new int[] {start[0], start[1], heading});
        }

        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            int heading = cell[2];
            if (row == goal[0] && col == goal[1]) {
                return mirrors[heading][row][col];
            }
            for (int way = 0; way < STEPS.length; way++) {
                int nextRow = row + STEPS[way][0];
                int nextCol = col + STEPS[way][1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                    continue;
                }
                int needed = mirrors[heading][row][col] + (way == heading ? 0 : 1);
                if (room[nextRow][nextCol] == '*' || needed >= mirrors[way][nextRow][nextCol]) {
                    continue;
                }
                mirrors[way][nextRow][nextCol] = needed;
                if (way == heading) {
                    queue.addFirst(new int[] {nextRow, nextCol, way});
                } else {
                    queue.addLast(new int[] {nextRow, nextCol, way});
                }
            }
        }
        return -1;
    }
}
