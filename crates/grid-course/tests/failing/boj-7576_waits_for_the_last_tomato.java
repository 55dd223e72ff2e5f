// Wanted: seems never to end
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int m = in.nextInt(), n = in.nextInt(), unripe = 0, day = 1;
        int[][] box = new int[n + 2][m + 2];
        for (int r = 1; r <= n; r++)
            for (int c = 1; c <= m; c++) {
                box[r][c] = in.nextInt();
                if (box[r][c] == 0) unripe++;
            }
        while (unripe > 0) { // here
            for (int r = 1; r <= n; r++)
                for (int c = 1; c <= m; c++) {
                    boolean isNear = box[r - 1][c] == day || box[r + 1][c] == day;
                    if (box[r][c] == 0 && (isNear || box[r][c - 1] == day || box[r][c + 1] == day)) {
                        box[r][c] = day + 1;
                        unripe--;
                    }
                }
            day = Math.min(day + 1, 1 << 30);
        }
        System.out.println(day - 1);
    }
}
