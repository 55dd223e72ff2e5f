import java.io.*;
import java.util.*;

public class Main {
    static int n, count;
    static char[][] map;
    static boolean[][] check;
    static int[][] delta = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    static void dfs(int r, int c) {
        check[r][c] = true;
        count++;
        for (int[] d : delta) {
            int nr = r + d[0], nc = c + d[1];
            if (0 <= nr && nr < n && 0 <= nc && nc < n) {
                if (map[nr][nc] == '1' && !check[nr][nc]) dfs(nr, nc);
            }
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        n = Integer.parseInt(br.readLine());
        map = new char[n][];
        check = new boolean[n][n];
        for (int i = 0; i < n; i++) map[i] = br.readLine().toCharArray();
        List<Integer> sizes = new ArrayList<>();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (map[i][j] == '1' && !check[i][j]) {
                    count = 0;
                    dfs(i, j);
                    sizes.add(count);
                }
            }
        }
        Collections.sort(sizes);
        System.out.println(sizes.size());
        for (int size : sizes) System.out.println(size);
    }
}
