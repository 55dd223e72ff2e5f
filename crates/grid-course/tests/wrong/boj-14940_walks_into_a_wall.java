// Wanted: The input has `0` there
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayDeque;

public class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
        String[] sides = in.readLine().split(" ");
        int n = Integer.parseInt(sides[0]), m = Integer.parseInt(sides[1]);
        int[] far = new int[n * m];
        char[] land = new char[n * m];
        ArrayDeque<Integer> todo = new ArrayDeque<>();
        for (int r = 0; r < n; r++) in.readLine().replace(" ", "").getChars(0, m, land, r * m);
        todo.add(new String(land).indexOf('2'));
        while (!todo.isEmpty()) {
            int cell = todo.poll(), c = cell % m;
            for (int next : new int[] {cell - m, cell + m, c > 0 ? cell - 1 : -1, c < m - 1 ? cell + 1 : -1}) {
                if (next < 0 || next >= n * m || far[next] > 0 || land[next] == '2') continue;
                if (land[next] == '0' && next != cell + m) continue;
                far[next] = far[cell] + 1;
                todo.add(next); // here
            }
        }
        StringBuilder out = new StringBuilder();
        for (int cell = 0; cell < n * m; cell++) {
            out.append(land[cell] == '1' && far[cell] == 0 ? -1 : far[cell]).append(cell % m == m - 1 ? '\n' : ' ');
        }
        System.out.print(out);
    }
}
