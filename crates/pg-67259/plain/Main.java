// Dijkstra's algorithm, where a state is a cell and the axis of the last step.

import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int solution(int[][] board) {
        int side = board.length;
        int[][][] least = new int[2][side][side];
        // An entry is a cost, an axis, a row and a column.
        PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(entry -> entry[0]));
        for (int axis = 0; axis < 2; axis++) {
            for (int[] line : least[axis]) {
                Arrays.fill(line, Integer.MAX_VALUE);
            }
            // The first step is no turn, whichever axis it takes.
            least[axis][0][0] = 0;
            heap.add(new int[] {0, axis, 0, 0});
        }

        while (!heap.isEmpty()) {
            int[] entry = heap.poll();
            if (entry[2] == side - 1 && entry[3] == side - 1) {
                return entry[0];
            }
            if (entry[0] > least[entry[1]][entry[2]][entry[3]]) {
                continue;
            }
            for (int[] step : STEPS) {
                int axis = Math.abs(step[0]);
                int row = entry[2] + step[0];
                int col = entry[3] + step[1];
                if (row < 0 || row >= side || col < 0 || col >= side || board[row][col] == 1) {
                    continue;
                }
                int cost = entry[0] + (axis == entry[1] ? 100 : 600);
                if (cost < least[axis][row][col]) {
                    least[axis][row][col] = cost;
                    heap.add(new int[] {cost, axis, row, col});
                }
            }
        }
        return -1;
    }
}
