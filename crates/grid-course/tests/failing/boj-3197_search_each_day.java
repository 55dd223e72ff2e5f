// Wanted: once for each of the .* days
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Scanner;

public class Main {
    static int rows;
    static int cols;
    static char[][] lake;
    static int[] dr = {1, -1, 0, 0};
    static int[] dc = {0, 0, 1, -1};

    static boolean canMeet(int[] from, int[] to) {
        boolean[][] seen = new boolean[rows][cols];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(from);
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            for (int d = 0; d < 4; d++) {
                int r = at[0] + dr[d];
                int c = at[1] + dc[d];
                if (r >= 0 && c >= 0 && r < rows && c < cols && !seen[r][c] && lake[r][c] != 'X') {
                    seen[r][c] = true;
                    queue.add(new int[] {r, c});
                }
            }
        }
        return seen[to[0]][to[1]];
    }

    static void melt() {
        ArrayList<int[]> thin = new ArrayList<>();
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) {
                for (int d = 0; d < 4; d++) {
                    int r = i + dr[d];
                    int c = j + dc[d];
                    if (lake[i][j] == 'X' && r >= 0 && c >= 0 && r < rows && c < cols && lake[r][c] != 'X') {
                        thin.add(new int[] {i, j});
                    }
                }
            }
        }
        for (int[] at : thin) {
            lake[at[0]][at[1]] = '.';
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        rows = in.nextInt();
        cols = in.nextInt();
        lake = new char[rows][];
        ArrayList<int[]> swans = new ArrayList<>();
        for (int i = 0; i < rows; i++) {
            lake[i] = in.next().toCharArray();
            for (int j = 0; j < cols; j++) {
                if (lake[i][j] == 'L') {
                    swans.add(new int[] {i, j});
                }
            }
        }
        int day = 0;
        while (!canMeet(swans.get(0), swans.get(1))) {
            melt(); // here
            day++;
        }
        System.out.println(day);
    }
}
