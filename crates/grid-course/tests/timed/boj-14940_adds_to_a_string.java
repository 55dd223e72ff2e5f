// Wanted: takes .* microseconds
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = Integer.parseInt(in.next()), m = Integer.parseInt(in.next());
        int[] far = new int[n * m];
        ArrayDeque<Integer> todo = new ArrayDeque<>();
        for (int cell = 0; cell < n * m; cell++) {
            char symbol = in.next().charAt(0);
            far[cell] = symbol == '1' ? -1 : 0;
            if (symbol == '2') todo.add(cell);
        }
        while (!todo.isEmpty()) {
            int cell = todo.poll();
            for (int next : new int[] {cell - m, cell + m, cell % m > 0 ? cell - 1 : -1, cell % m < m - 1 ? cell + 1 : -1}) {
                if (next < 0 || next >= n * m || far[next] != -1) continue;
                far[next] = far[cell] + 1;
                todo.add(next);
            }
        }
        String answer = "";
        for (int cell = 0; cell < n * m; cell++) {
            answer += far[cell] + (cell % m == m - 1 ? "\n" : " "); // here
        }
        System.out.print(answer);
    }
}
