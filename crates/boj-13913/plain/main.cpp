// Each position remembers the one before it, and the route is read back from K.

#include <algorithm>
#include <iostream>
#include <queue>
#include <vector>

// A route that goes past 100,000 is never faster than the best one that does not.
constexpr int LAST = 100'000;
constexpr int NOT_REACHED = -1;

int main() {
    std::ios::sync_with_stdio(false);
    int start, goal;
    std::cin >> start >> goal;

    std::vector<int> previous(LAST + 1, NOT_REACHED);
    previous[start] = start;
    std::queue<int> queue;
    queue.push(start);
    while (previous[goal] == NOT_REACHED) {
        int position = queue.front();
        queue.pop();
        for (int next : {position - 1, position + 1, 2 * position}) {
            if (next >= 0 && next <= LAST && previous[next] == NOT_REACHED) {
                previous[next] = position;
                queue.push(next);
            }
        }
    }

    std::vector<int> route = {goal};
    while (route.back() != start) route.push_back(previous[route.back()]);
    std::reverse(route.begin(), route.end());
    std::cout << route.size() - 1 << '\n';
    for (int position : route) std::cout << position << (position == goal ? '\n' : ' ');
}
