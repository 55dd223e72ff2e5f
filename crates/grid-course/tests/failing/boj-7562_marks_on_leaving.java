// Wanted: a second time .* Mark a cell as it goes into the queue
import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

public class Main {
    static int[] dx = {1, 2, 2, 1, -1, -2, -2, -1};
    static int[] dy = {2, 1, -1, -2, -2, -1, 1, 2};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int tests = in.nextInt(); tests > 0; tests--) {
            int n = in.nextInt();
            boolean[][] visited = new boolean[n][n];
            Queue<int[]> queue = new LinkedList<>();
            queue.offer(new int[] {in.nextInt(), in.nextInt(), 0});
            int goalX = in.nextInt();
            int goalY = in.nextInt();
            while (true) {
                int[] now = queue.poll();
                visited[now[0]][now[1]] = true;
                if (now[0] == goalX && now[1] == goalY) {
                    System.out.println(now[2]);
                    break;
                }
                for (int d = 0; d < 8; d++) {
                    int x = now[0] + dx[d];
                    int y = now[1] + dy[d];
                    if (x >= 0 && y >= 0 && x < n && y < n && !visited[x][y]) {
                        queue.offer(new int[] {x, y, now[2] + 1}); // here
                    }
                }
            }
        }
    }
}
