// Wanted: takes more memory than any other line
#include <array>
#include <iostream>
#include <queue>
#include <vector>
using namespace std;
int main() {
    int n, m, k;
    cin >> n >> m >> k;
    vector<string> maze(n);
    for (auto& row : maze) cin >> row;
    vector<vector<vector<long long>>> far(n, vector<vector<long long>>(m, vector<long long>(101))); // here
    queue<array<int, 3>> todo;
    far[0][0][0] = 1;
    for (todo.push({0, 0, 0}); !todo.empty(); todo.pop()) {
        auto [r, c, used] = todo.front();
        if (r == n - 1 && c == m - 1) return cout << far[r][c][used], 0;
        for (auto [y, x] : {pair{r + 1, c}, {r - 1, c}, {r, c + 1}, {r, c - 1}}) {
            if (y < 0 || x < 0 || y >= n || x >= m) continue;
            int next = used + maze[y][x] - '0';
            if (next > k || far[y][x][next]) continue;
            far[y][x][next] = far[r][c][used] + 1;
            todo.push({y, x, next});
        }
    }
    cout << -1;
}
