// Wanted: 1 left would lead there if it passed the edge
#include <iostream>
#include <queue>
#include <string>
#include <vector>
int main() {
    int n, m;
    std::cin >> n >> m;
    std::string maze, row;
    while (std::cin >> row) maze += row;
    std::vector<int> far(n * m, -1);
    std::queue<int> todo;
    far[0] = 0;
    for (todo.push(0); !todo.empty(); todo.pop())
        for (int next : {todo.front() - m, todo.front() + m, todo.front() - 1, todo.front() + 1})
            if (next >= 0 && next < n * m && maze[next] == '1' && far[next] < 0) {
                far[next] = far[todo.front()] + 1;
                todo.push(next); // here
            }
    std::cout << far.back() + 1 << '\n';
}
