// Dijkstra's algorithm, where a route costs as much as its highest cell.

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int swimInWater(int[][] grid) {
        int side = grid.length;
        int[][] earliest = new int[side][side];
        for (int[] line : earliest) {
            Arrays.fill(line, -1);
        }
        earliest[0][0] = grid[0][0];
        // An entry is a time, a row and a column.
        PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(entry -> entry[0]));
        heap.add(new int[] {grid[0][0], 0, 0});
        while (earliest[side - 1][side - 1] == -1) {
            int[] entry = heap.remove();
            for (int[] step : STEPS) {
                int row = entry[1] + step[0];
                int col = entry[2] + step[1];
                // Times only grow, so the first offer of a cell is its best.
                if (row >= 0 && row < side && col >= 0 && col < side && earliest[row][col] == -1) {
                    earliest[row][col] = Math.max(entry[0], grid[row][col]);
                    heap.add(new int[] {earliest[row][col], row, col});
                }
            }
        }
        return earliest[side - 1][side - 1];
    }
}
