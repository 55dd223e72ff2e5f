// One search starts from all the rotten oranges at once, and takes a level in each minute.

import java.util.ArrayDeque;
import java.util.Queue;

class Solution {
    static final int[] dx = {-1, 1, 0, 0};
    static final int[] dy = {0, 0, -1, 1};
    static final int FRESH = 1;
    static final int ROTTEN = 2;

    static class Node {
        final int x;
        final int y;

        Node(int x, int y) {
            this.x = x;
            this.y = y;
        }
    }

    public int orangesRotting(int[][] grid) {
        int rows = grid.length;
        int cols = grid[0].length;
        int fresh = 0;
        Queue<Node> queue = new ArrayDeque<>();
        for (int x = 0; x < rows; x++) {
            for (int y = 0; y < cols; y++) {
                if (grid[x][y] == ROTTEN) {
                    queue.add(new Node(x, y));
                } else if (grid[x][y] == FRESH) {
                    fresh++;
                }
            }
        }

        int minutes = 0;
        while (!queue.isEmpty() && fresh > 0) {
            int size = queue.size();
            for (int taken = 0; taken < size; taken++) {
                Node node = queue.poll();
                for (int d = 0; d < 4; d++) {
                    int nx = node.x + dx[d];
                    int ny = node.y + dy[d];
                    if (nx < 0 || nx >= rows || ny < 0 || ny >= cols) {
                        continue;
                    }
                    if (grid[nx][ny] == FRESH) {
                        grid[nx][ny] = ROTTEN;
                        fresh--;
                        queue.add(new Node(nx, ny));
                    }
                }
            }
            minutes++;
        }
        return fresh > 0 ? -1 : minutes;
    }
}
