import java.util.*;

public class Main {
    static int[] hr = {-2, -2, -1, -1, 1, 1, 2, 2}, hc = {-1, 1, -2, 2, -2, 2, -1, 1};
    static int[] dr = {-1, 1, 0, 0}, dc = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int K = sc.nextInt(), W = sc.nextInt(), H = sc.nextInt();
        int[][] map = new int[H][W];
        for (int r = 0; r < H; r++) for (int c = 0; c < W; c++) map[r][c] = sc.nextInt();
        boolean[][][] v = new boolean[K + 2][H][W];
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {0, 0, 0, 0});
        v[0][0][0] = true;
        int answer = -1;
        while (!q.isEmpty()) {
            int[] cur = q.poll();
            int r = cur[0], c = cur[1], k = cur[2], cnt = cur[3];
            if (r == H - 1 && c == W - 1) {
                answer = cnt;
                break;
            }
            for (int i = 0; i < 4; i++) {
                int nr = r + dr[i], nc = c + dc[i];
                if (nr >= 0 && nr < H && nc >= 0 && nc < W && map[nr][nc] == 0 && !v[k][nr][nc]) {
                    v[k][nr][nc] = true;
                    q.add(new int[] {nr, nc, k, cnt + 1});
                }
            }
            if (k < K) {
                for (int i = 0; i < 8; i++) {
                    int nr = r + hr[i], nc = c + hc[i];
                    if (nr < 0 || nr >= H || nc < 0 || nc >= W) continue;
                    if (map[nr][nc] == 1 || v[k + 1][nr][nc]) continue;
                    v[k + 1][nr][nc] = true;
                    q.add(new int[] {nr, nc, k + 1, cnt + 1});
                }
            }
        }
        System.out.println(answer);
    }
}
