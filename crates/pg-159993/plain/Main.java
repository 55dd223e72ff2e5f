// One search leads to the lever, and a second leads from there to the exit.

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int solution(String[] maps) {
        int toLever = fewestMoves(maps, 'S', 'L');
        int toExit = fewestMoves(maps, 'L', 'E');
        return toLever == -1 || toExit == -1 ? -1 : toLever + toExit;
    }

    static int fewestMoves(String[] maps, char start, char goal) {
        int rows = maps.length;
        int cols = maps[0].length();
        // Each leg has a table of its own, since the second may go back over the first.
        int[][] moves = new int[rows][cols];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int row = 0; row < rows; row++) {
            Arrays.fill(moves[row], -1);
            int col = maps[row].indexOf(start);
            if (col >= 0) {
                moves[row][col] = 0;
                queue.add(new int[] {row, col});
            }
        }

        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            if (maps[cell[0]].charAt(cell[1]) == goal) {
                return moves[cell[0]][cell[1]];
            }
            for (int[] step : STEPS) {
                int row = cell[0] + step[0];
                int col = cell[1] + step[1];
                if (row < 0 || row >= rows || col < 0 || col >= cols) {
                    continue;
                }
                if (maps[row].charAt(col) != 'X' && moves[row][col] == -1) {
                    moves[row][col] = moves[cell[0]][cell[1]] + 1;
                    queue.add(new int[] {row, col});
                }
            }
        }
        return -1;
    }
}
