// A free move goes to the front of the queue, and a move of one second goes to the back.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;

public class Main {
    static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    // A route that goes past 100,000 is never faster than the best one that does not.
    static final int LAST = 100_000;

    public static void main(String[] args) throws IOException {
        int start = nextInt();
        int goal = nextInt();

        int[] seconds = new int[LAST + 1];
        Arrays.fill(seconds, Integer.MAX_VALUE);
        seconds[start] = 0;
        Deque<Integer> queue = new ArrayDeque<>();
        queue.add(start);
        // A position's time is final when it leaves the queue, and not when it enters.
        while (queue.peekFirst() != goal) {
            int position = queue.pollFirst();
            int leap = 2 * position;
            if (leap <= LAST && seconds[position] < seconds[leap]) {
                seconds[leap] = seconds[position];
                queue.addFirst(leap);
            }
            for (int next : new int[] {position - 1, position + 1}) {
                if (next >= 0 && next <= LAST && seconds[position] + 1 < seconds[next]) {
                    seconds[next] = seconds[position] + 1;
                    queue.addLast(next);
                }
            }
        }

        System.out.println(seconds[goal]);
    }

    static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
