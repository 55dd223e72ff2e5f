// Wanted: does not go on to .* column 0
#include <cstdio>
#include <queue>
int day[1000][1000];
int main() {
    int m, n, last = 1, dx[] = {1, -1, 0, 0}, dy[] = {0, 0, 1, -1};
    scanf("%d %d", &m, &n);
    std::queue<std::pair<int, int>> todo;
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++) {
            scanf("%d", &day[x][y]);
            if (day[x][y] == 1) todo.push({x, y});
        }
    for (; !todo.empty(); todo.pop())
        for (int d = 0; d < 4; d++) {
            auto [x, y] = todo.front();
            int a = x + dx[d], b = y + dy[d];
            if (a < 0 || (a == 0 && d == 1) || b < 0 || a >= m || b >= n || day[a][b]) continue;
            last = day[a][b] = day[x][y] + 1;
            todo.push({a, b}); // here
        }
    for (int y = 0; y < n; y++)
        for (int x = 0; x < m; x++)
            if (!day[x][y]) last = 0;
    printf("%d\n", last - 1);
}
