// Wanted: never makes the move 1 up
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
int search(const vector<string>& maze, int n, int m) {
    vector<vector<bool>> seen(n, vector<bool>(m));
    queue<array<int, 3>> todo;
    seen[0][0] = true;
    int dr[] = {1, 0, 0, -1}, dc[] = {0, 1, -1, 0};
    for (todo.push({0, 0, 1}); !todo.empty(); todo.pop()) {
        auto [r, c, cells] = todo.front();
        if (r == n - 1 && c == m - 1) return cells;
        for (int d = 0; d < 3; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || x < 0 || y >= n || x >= m || maze[y][x] == '0' || seen[y][x]) continue;
            seen[y][x] = true;
            todo.push({y, x, cells + 1}); // here
        }
    }
    return -1;
}
int main() {
    int n, m;
    cin >> n >> m;
    vector<string> maze(n);
    for (auto& row : maze) cin >> row;
    cout << search(maze, n, m);
}
