// Wanted: and it costs 9
import java.util.Arrays;
import java.util.PriorityQueue;
import java.util.Scanner;

public class Main {
    static int[][] least;

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        for (int test = 1, n; (n = in.nextInt()) > 0; test++) {
            int[][] cave = new int[n][n];
            least = new int[n][n];
            for (int r = 0; r < n; r++) {
                Arrays.fill(least[r], Integer.MAX_VALUE);
                for (int c = 0; c < n; c++) cave[r][c] = in.nextInt();
            }
            PriorityQueue<int[]> heap = new PriorityQueue<>((a, b) -> a[0] - b[0]);
            heap.add(new int[] {least[0][0] = cave[0][0], 0, 0});
            while (!heap.isEmpty()) {
                int[] at = heap.poll();
                for (int[] way : new int[][] {{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                    int r = at[1] + way[0], c = at[2] + way[1];
                    if (r < 0 || c < 0 || r >= n || c >= n) continue;
                    int cost = at[0] + cave[r][c] % 9;
                    if (cost < least[r][c]) heap.add(new int[] {least[r][c] = cost, r, c}); // here
                }
            }
            System.out.println("Problem " + test + ": " + least[n - 1][n - 1]);
        }
    }
}
