import java.util.Scanner;

public class Main {
    static int[] parent;

    static int root(int cell) {
        if (parent[cell] != cell) {
            parent[cell] = root(parent[cell]);
        }
        return parent[cell];
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int rows = in.nextInt();
        int cols = in.nextInt();
        boolean[] painted = new boolean[rows * cols];
        parent = new int[rows * cols];
        for (int cell = 0; cell < rows * cols; cell++) {
            parent[cell] = cell;
            painted[cell] = in.next().equals("1");
            if (painted[cell] && cell >= cols && painted[cell - cols]) {
                parent[root(cell)] = root(cell - cols);
            }
            if (painted[cell] && cell % cols > 0 && painted[cell - 1]) {
                parent[root(cell)] = root(cell - 1);
            }
        }
        int[] area = new int[rows * cols];
        int count = 0;
        int answer = 0;
        for (int cell = 0; cell < rows * cols; cell++) {
            if (painted[cell]) {
                count += root(cell) == cell ? 1 : 0;
                answer = Math.max(answer, ++area[root(cell)]);
            }
        }
        System.out.println(count);
        System.out.println(answer);
    }
}
