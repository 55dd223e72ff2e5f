import java.util.*;

class Solution {
    public int solution(int[][] maps) {
        int[][] dirs = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
        int n = maps.length, m = maps[0].length, steps = 0;
        Queue<int[]> queue = new LinkedList<>();
        queue.add(new int[] {0, 0});
        maps[0][0] = 0;
        while (!queue.isEmpty()) {
            steps++;
            int size = queue.size();
            while (size-- > 0) {
                int[] p = queue.poll();
                if (p[0] == n - 1 && p[1] == m - 1) return steps;
                for (int[] d : dirs) {
                    int x = p[0] + d[0], y = p[1] + d[1];
                    if (x < 0 || y < 0 || x >= n || y >= m || maps[x][y] == 0) continue;
                    maps[x][y] = 0;
                    queue.add(new int[] {x, y});
                }
            }
        }
        return -1;
    }
}
