// Wanted: your program answers like one that would .* walls
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;
int main() {
    int n, m, dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    cin >> n >> m;
    vector<string> maze(n);
    for (auto& row : maze) cin >> row;
    vector<vector<int>> times[2];
    for (int who = 0; who < 2; who++) {
        auto& time = times[who] = vector<vector<int>>(n, vector<int>(m, 1e9));
        queue<pair<int, int>> todo;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < m; c++)
                if (maze[r][c] == "FJ"[who]) time[r][c] = 0, todo.push({r, c});
        for (; !todo.empty(); todo.pop())
            for (int d = 0; d < 4; d++) {
                auto [r, c] = todo.front();
                int y = r + dr[d], x = c + dc[d];
                bool is_outside = y < 0 || x < 0 || y >= n || x >= m;
                if (is_outside && who == 1) return cout << time[r][c] + 1, 0;
                if (is_outside || time[y][x] < 1e9) continue;
                if (who == 1 && (maze[y][x] == '#' || times[0][y][x] <= time[r][c] + 1)) continue;
                time[y][x] = time[r][c] + 1;
                todo.push({y, x});
            }
    }
    cout << "IMPOSSIBLE";
}
