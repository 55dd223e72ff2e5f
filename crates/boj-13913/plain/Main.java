// Each position remembers the one before it, and the route is read back from K.

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.Queue;

public class Main {
    static final StreamTokenizer INPUT =
            new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));

    // A route that goes past 100,000 is never faster than the best one that does not.
    static final int LAST = 100_000;
    static final int NOT_REACHED = -1;

    public static void main(String[] args) throws IOException {
        int start = nextInt();
        int goal = nextInt();

        int[] previous = new int[LAST + 1];
        Arrays.fill(previous, NOT_REACHED);
        previous[start] = start;
        Queue<Integer> queue = new ArrayDeque<>();
        queue.add(start);
        while (previous[goal] == NOT_REACHED) {
            int position = queue.poll();
            for (int next : new int[] {position - 1, position + 1, 2 * position}) {
                if (next >= 0 && next <= LAST && previous[next] == NOT_REACHED) {
                    previous[next] = position;
                    queue.add(next);
                }
            }
        }

        // Adding to the front of a String instead would copy the whole route each time.
        Deque<String> route = new ArrayDeque<>();
        for (int position = goal; position != start; position = previous[position]) {
            route.addFirst(String.valueOf(position));
        }
        route.addFirst(String.valueOf(start));
        System.out.println(route.size() - 1);
        System.out.println(String.join(" ", route));
    }

    static int nextInt() throws IOException {
        INPUT.nextToken();
        return (int) INPUT.nval;
    }
}
