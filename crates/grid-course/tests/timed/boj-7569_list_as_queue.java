// Wanted: each run of it is slow
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayList;

public class Main {
    static StreamTokenizer in = new StreamTokenizer(new InputStreamReader(new BufferedInputStream(System.in)));

    static int next() throws IOException {
        in.nextToken();
        return (int) in.nval;
    }

    public static void main(String[] args) throws IOException {
        int m = next(), n = next(), h = next();
        int[][][] box = new int[h][n][m];
        ArrayList<int[]> queue = new ArrayList<>();
        int unripe = 0, last = 1;
        for (int z = 0; z < h; z++)
            for (int y = 0; y < n; y++)
                for (int x = 0; x < m; x++) {
                    box[z][y][x] = next();
                    if (box[z][y][x] == 1) queue.add(new int[] {z, y, x});
                    else if (box[z][y][x] == 0) unripe++;
                }
        int[][] ways = {{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}};
        while (!queue.isEmpty()) {
            int[] at = queue.remove(0); // here
            for (int[] way : ways) {
                int z = at[0] + way[0], y = at[1] + way[1], x = at[2] + way[2];
                if (z < 0 || y < 0 || x < 0 || z >= h || y >= n || x >= m || box[z][y][x] != 0) continue;
                last = box[z][y][x] = box[at[0]][at[1]][at[2]] + 1;
                unripe--;
                queue.add(new int[] {z, y, x});
            }
        }
        System.out.println(unripe > 0 ? -1 : last - 1);
    }
}
