// Each hole and each piece gets a name that is the same however it is turned.

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int solution(int[][] board, int[][] table) {
        Map<String, Integer> unused = new HashMap<>();
        for (List<int[]> piece : groups(table, 1)) {
            unused.merge(nameOf(piece), 1, Integer::sum);
        }
        int filled = 0;
        for (List<int[]> hole : groups(board, 0)) {
            if (unused.merge(nameOf(hole), -1, Integer::sum) >= 0) {
                filled += hole.size();
            }
        }
        return filled;
    }

    /** The least of the four turns, each shifted so that its first cell is (0, 0). */
    static String nameOf(List<int[]> cells) {
        List<String> turns = new ArrayList<>();
        for (int turn = 0; turn < 4; turn++) {
            cells.replaceAll(cell -> new int[] {cell[1], -cell[0]});
            cells.sort((one, other) -> one[0] != other[0] ? one[0] - other[0] : one[1] - other[1]);
            int[] first = cells.get(0);
            StringBuilder name = new StringBuilder();
            for (int[] cell : cells) {
                name.append(cell[0] - first[0]).append(',').append(cell[1] - first[1]).append(' ');
            }
            turns.add(name.toString());
        }
        return Collections.min(turns);
    }

    static List<List<int[]>> groups(int[][] grid, int kind) {
        List<List<int[]>> groups = new ArrayList<>();
        for (int row = 0; row < grid.length; row++) {
            for (int col = 0; col < grid.length; col++) {
                if (grid[row][col] == kind) {
                    groups.add(takeGroup(grid, row, col));
                }
            }
        }
        return groups;
    }

    /** Erases the group that holds this cell, and returns its cells. */
    static List<int[]> takeGroup(int[][] grid, int firstRow, int firstCol) {
        int rows = grid.length;
        int cols = grid[0].length;
        int kind = grid[firstRow][firstCol];
        grid[firstRow][firstCol] = 1 - kind;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {firstRow, firstCol});
        List<int[]> cells = new ArrayList<>();
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0];
            int col = cell[1];
            cells.add(cell);
            for (int[] step : STEPS) {
                int nextRow = row + step[0];
                int nextCol = col + step[1];
                if (nextRow < 0 || nextRow >= rows || nextCol < 0 || nextCol >= cols) {
                    continue;
                }
                if (grid[nextRow][nextCol] == kind) {
                    grid[nextRow][nextCol] = 1 - kind;
                    queue.add(new int[] {nextRow, nextCol});
                }
            }
        }
        return cells;
    }
}
