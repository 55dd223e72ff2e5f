// A breadth-first search in which the start already counts as one cell.

import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int solution(int[][] maps) {
        int rows = maps.length;
        int cols = maps[0].length;
        // 0 means that no route has reached the cell yet.
        int[][] length = new int[rows][cols];
        length[0][0] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0});
        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (row < 0 || row >= rows || col < 0 || col >= cols) {
                    continue;
                }
                if (maps[row][col] == 1 && length[row][col] == 0) {
                    length[row][col] = length[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {row, col});
                }
            }
        }

        int answer = length[rows - 1][cols - 1];
        return answer == 0 ? -1 : answer;
    }
}
