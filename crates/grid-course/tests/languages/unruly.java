// 패키지와 클래스 이름은 자유다.
package practice.week1;

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Unruly {
    static volatile Object last;

    static int deep(int depth) {
        return depth == 0 ? 1 : Math.max(deep(depth - 1), 0);
    }

    public static void main(String[] args) {
        String behaviour = new Scanner(System.in).next();
        while (behaviour.equals("spin")) last = null;
        if (behaviour.equals("crash")) throw new IllegalStateException("out of cheese");
        List<Object> kept = new ArrayList<>();
        for (int round = 0; round < 1000 && List.of("garbage", "hoard").contains(behaviour); round++) {
            if (behaviour.equals("garbage") && round % 100 == 0) kept.clear();
            kept.add(last = new byte[1 << 20]);
        }
        System.out.println(behaviour.equals("wrong") ? 7 : deep(behaviour.equals("deep") ? 1000000 : 0));
    }
}
