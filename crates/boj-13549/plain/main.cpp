// A free move goes to the front of the queue, and a move of one second goes to the back.

#include <deque>
#include <iostream>
#include <vector>

// A route that goes past 100,000 is never faster than the best one that does not.
constexpr int LAST = 100'000;
constexpr int NEVER = LAST + 1;

int main() {
    std::ios::sync_with_stdio(false);
    int start, goal;
    std::cin >> start >> goal;

    std::vector<int> seconds(LAST + 1, NEVER);
    seconds[start] = 0;
    std::deque<int> queue = {start};
    // A position's time is final when it leaves the queue, and not when it enters.
    while (queue.front() != goal) {
        int position = queue.front();
        queue.pop_front();
        int leap = 2 * position;
        if (leap <= LAST && seconds[position] < seconds[leap]) {
            seconds[leap] = seconds[position];
            queue.push_front(leap);
        }
        for (int next : {position - 1, position + 1}) {
            if (next >= 0 && next <= LAST && seconds[position] + 1 < seconds[next]) {
                seconds[next] = seconds[position] + 1;
                queue.push_back(next);
            }
        }
    }

    std::cout << seconds[goal] << '\n';
}
