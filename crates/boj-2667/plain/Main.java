// One search for each group of houses counts the houses in it.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Queue;

public class Main {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        int side = Integer.parseInt(in.readLine().trim());
        char[][] town = new char[side][];
        for (int row = 0; row < side; row++) {
            town[row] = in.readLine().toCharArray();
        }

        List<Integer> sizes = new ArrayList<>();
        for (int row = 0; row < side; row++) {
            for (int col = 0; col < side; col++) {
                if (town[row][col] == '1') {
                    sizes.add(clearGroup(town, row, col));
                }
            }
        }

        Collections.sort(sizes);
        System.out.println(sizes.size());
        sizes.forEach(System.out::println);
    }

    /** Takes a group of houses off the map, and returns how many it had. */
    static int clearGroup(char[][] town, int firstRow, int firstCol) {
        int side = town.length;
        town[firstRow][firstCol] = '0';
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {firstRow, firstCol});
        int houses = 0;
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            houses++;
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= side || nextCol < 0 || nextCol >= side) {
                    continue;
                }
                if (town[nextRow][nextCol] == '1') {
                    town[nextRow][nextCol] = '0';
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
        return houses;
    }
}
