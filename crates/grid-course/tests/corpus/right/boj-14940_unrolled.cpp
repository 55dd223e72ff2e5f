#include <iostream>
#include <queue>
using namespace std;

int n, m, a[1001][1001], d[1001][1001];

int main() {
    cin >> n >> m;
    queue<pair<int, int>> q;
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) {
            cin >> a[i][j];
            d[i][j] = a[i][j] == 1 ? -1 : 0;
            if (a[i][j] == 2) q.push(make_pair(i, j));
        }
    }
    while (!q.empty()) {
        int y = q.front().first, x = q.front().second;
        q.pop();
        if (y > 0 && d[y - 1][x] == -1) {
            d[y - 1][x] = d[y][x] + 1;
            q.push(make_pair(y - 1, x));
        }
        if (y + 1 < n && d[y + 1][x] == -1) {
            d[y + 1][x] = d[y][x] + 1;
            q.push(make_pair(y + 1, x));
        }
        if (x > 0 && d[y][x - 1] == -1) {
            d[y][x - 1] = d[y][x] + 1;
            q.push(make_pair(y, x - 1));
        }
        if (x + 1 < m && d[y][x + 1] == -1) {
            d[y][x + 1] = d[y][x] + 1;
            q.push(make_pair(y, x + 1));
        }
    }
    for (int i = 0; i < n; i++) {
        for (int j = 0; j < m; j++) cout << d[i][j] << ' ';
        cout << '\n';
    }
}
