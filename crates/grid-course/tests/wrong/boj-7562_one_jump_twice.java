// Wanted: never makes the move 2 up and 1 left
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static int[] dx = {1, 2, 2, 1, -1, -2, -2, -1};
    static int[] dy = {2, 1, -1, -2, -2, 1, 1, 2};

    static int search(int n, int x, int y, int goalX, int goalY) {
        int[][] jumps = new int[n][n];
        boolean[][] seen = new boolean[n][n];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {x, y});
        seen[x][y] = true;
        while (!queue.isEmpty() && !seen[goalX][goalY]) {
            int[] at = queue.poll();
            for (int d = 0; d < 8; d++) {
                int a = at[0] + dx[d], b = at[1] + dy[d];
                if (a < 0 || b < 0 || a >= n || b >= n || seen[a][b]) continue;
                seen[a][b] = true;
                jumps[a][b] = jumps[at[0]][at[1]] + 1;
                queue.add(new int[] {a, b}); // here
            }
        }
        return jumps[goalX][goalY];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int tests = in.nextInt(); tests > 0; tests--) {
            System.out.println(search(in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt(), in.nextInt()));
        }
    }
}
