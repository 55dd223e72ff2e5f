import java.io.*;
import java.util.*;

public class Main {
    static int N, M;
    static int[][] map;
    static boolean[][] visited;
    static int[] dx = {0, 0, -1, 1};
    static int[] dy = {-1, 1, 0, 0};

    static class Node {
        int x, y, dist;

        Node(int x, int y, int dist) {
            this.x = x;
            this.y = y;
            this.dist = dist;
        }
    }

    static boolean inRange(int x, int y) {
        return x >= 0 && y >= 0 && x < M && y < N;
    }

    static int bfs() {
        Deque<Node> q = new ArrayDeque<>();
        q.offer(new Node(0, 0, 1));
        visited[0][0] = true;
        while (!q.isEmpty()) {
            Node now = q.poll();
            if (now.x == M - 1 && now.y == N - 1) return now.dist;
            for (int d = 0; d < 4; d++) {
                int nx = now.x + dx[d];
                int ny = now.y + dy[d];
                if (!inRange(nx, ny)) continue;
                if (visited[ny][nx] || map[ny][nx] == 0) continue;
                visited[ny][nx] = true;
                q.offer(new Node(nx, ny, now.dist + 1));
            }
        }
        return -1;
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st = new StringTokenizer(br.readLine());
        N = Integer.parseInt(st.nextToken());
        M = Integer.parseInt(st.nextToken());
        map = new int[N][M];
        visited = new boolean[N][M];
        for (int i = 0; i < N; i++) {
            String line = br.readLine();
            for (int j = 0; j < M; j++) map[i][j] = line.charAt(j) - '0';
        }
        System.out.println(bfs());
    }
}
