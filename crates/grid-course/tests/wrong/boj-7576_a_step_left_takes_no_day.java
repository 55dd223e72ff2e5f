// Wanted: and it costs 1. So the number should be
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Queue;

public class Main {
    static int[][] box;

    public static void main(String[] args) throws IOException {
        StreamTokenizer in = new StreamTokenizer(new BufferedInputStream(System.in));
        in.nextToken();
        int m = (int) in.nval;
        in.nextToken();
        int n = (int) in.nval;
        box = new int[n][m];
        Queue<int[]> queue = new ArrayDeque<>();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < m; c++) {
                in.nextToken();
                box[r][c] = (int) in.nval;
                if (box[r][c] == 1) {
                    queue.add(new int[] {r, c});
                }
            }
        }
        int[][] steps = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int[] step : steps) {
                int r = at[0] + step[0];
                int c = at[1] + step[1];
                if (r >= 0 && c >= 0 && r < n && c < m && box[r][c] == 0) {
                    box[r][c] = box[at[0]][at[1]] + (step[1] < 0 ? 0 : 1); // here
                    queue.add(new int[] {r, c});
                }
            }
        }
        int days = 0;
        for (int[] row : box) {
            for (int day : row) {
                if (day == 0) {
                    System.out.println(-1);
                    return;
                }
                days = Math.max(days, day - 1);
            }
        }
        System.out.println(days);
    }
}
