// Wanted: seems never to end
#include <iostream>
#include <queue>
#include <string>
std::string maze[100];
int far[100][100];
int main() {
    int n, m, dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    std::cin >> n >> m;
    for (int r = 0; r < n; r++) std::cin >> maze[r];
    std::queue<std::pair<int, int>> todo;
    todo.push({0, 0});
    far[0][0] = 1;
    while (!todo.empty()) { // here
        auto [r, c] = todo.front();
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || x < 0 || y >= n || x >= m || maze[y][x] == '0' || far[y][x]) continue;
            far[y][x] = far[r][c] + 1;
            todo.push({y, x});
        }
    }
    std::cout << far[n - 1][m - 1];
}
