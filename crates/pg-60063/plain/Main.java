// A state is the robot's upper or left cell, and 1 if it stands upright or else 0.

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;

class Solution {
    static final int[][] STEPS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int solution(int[][] board) {
        int last = board.length - 1;
        // It counts the states of a route, so 0 means that no route has reached the state yet.
        int[][][] length = new int[last + 1][last + 1][2];
        length[0][0][0] = 1;
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {0, 0, 0});
        while (!queue.isEmpty()) {
            int[] state = queue.poll();
            int row = state[0];
            int col = state[1];
            int upright = state[2];
            if (row + upright == last && col + 1 - upright == last) {
                return length[row][col][upright] - 1;
            }
            for (int[] next : nextStates(board, row, col, upright)) {
                if (length[next[0]][next[1]][next[2]] == 0) {
                    length[next[0]][next[1]][next[2]] = length[row][col][upright] + 1;
                    queue.add(next);
                }
            }
        }
        return -1;
    }

    static List<int[]> nextStates(int[][] board, int row, int col, int upright) {
        int endRow = row + upright;
        int endCol = col + 1 - upright;
        List<int[]> states = new ArrayList<>();
        for (int[] step : STEPS) {
            int down = step[0];
            int right = step[1];
            if (!isOpen(board, row + down, col + right) || !isOpen(board, endRow + down, endCol + right)) {
                continue;
            }
            states.add(new int[] {row + down, col + right, upright});
            // A shift sideways and the two turns to that side need the same cells.
            if (Math.abs(right) == upright) {
                int up = Math.min(down, 0);
                int left = Math.min(right, 0);
                states.add(new int[] {row + up, col + left, 1 - upright});
                states.add(new int[] {endRow + up, endCol + left, 1 - upright});
            }
        }
        return states;
    }

    static boolean isOpen(int[][] board, int row, int col) {
        return row >= 0 && row < board.length && col >= 0 && col < board.length && board[row][col] == 0;
    }
}
