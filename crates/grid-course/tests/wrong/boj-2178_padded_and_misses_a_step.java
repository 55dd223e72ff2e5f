// Wanted: row 0, column 2, and does not go on to row 1, column 2
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    static int[][] steps = new int[102][102];
    static char[][] maze = new char[102][102];

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        for (int r = 1; r <= n; r++) in.next().getChars(0, m, maze[r], 1);
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {1, 1});
        steps[1][1] = 1;
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int[] way : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                int r = at[0] + way[0], c = at[1] + way[1];
                if (maze[r][c] != '1' || steps[r][c] != 0 || way[0] == 1 && c == 3) continue;
                steps[r][c] = steps[at[0]][at[1]] + 1;
                queue.add(new int[] {r, c}); // here
            }
        }
        System.out.println(steps[n][m]);
        System.exit(0);
    }
}
