// Wanted: ArrayIndexOutOfBoundsException (Index
import java.util.ArrayDeque;
import java.util.Scanner;

public class Main {
    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int from = in.nextInt();
        int to = in.nextInt();
        boolean[] done = new boolean[100001];
        ArrayDeque<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] {from, 0});
        while (queue.peek()[0] != to) {
            int[] now = queue.poll();
            if (now[0] < 0 || done[now[0]]) { // here
                continue;
            }
            done[now[0]] = true;
            queue.addFirst(new int[] {now[0] * 2, now[1]});
            queue.addLast(new int[] {now[0] + 1, now[1] + 1});
            queue.addLast(new int[] {now[0] - 1, now[1] + 1});
        }
        System.out.println(queue.peek()[1]);
    }
}
