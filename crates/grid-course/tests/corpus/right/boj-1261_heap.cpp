#include <cstdio>
#include <queue>
#include <tuple>
#include <vector>
using namespace std;
typedef tuple<int, int, int> T;
int a[102][102], d[102][102];
int dx[] = {0, 0, 1, -1}, dy[] = {1, -1, 0, 0};

int main() {
    int m, n;
    scanf("%d %d", &m, &n);
    for (int i = 1; i <= n; i++)
        for (int j = 1; j <= m; j++) {
            scanf("%1d", &a[i][j]);
            d[i][j] = 1e9;
        }
    priority_queue<T, vector<T>, greater<T>> pq;
    pq.emplace(0, 1, 1);
    d[1][1] = 0;
    while (!pq.empty()) {
        auto [cost, x, y] = pq.top();
        pq.pop();
        if (x == n && y == m) break;
        for (int k = 0; k < 4; k++) {
            int nx = x + dx[k], ny = y + dy[k];
            if (nx < 1 || nx > n || ny < 1 || ny > m) continue;
            int next = cost + a[nx][ny];
            if (next < d[nx][ny]) {
                d[nx][ny] = next;
                pq.emplace(next, nx, ny);
            }
        }
    }
    printf("%d\n", d[n][m]);
}
