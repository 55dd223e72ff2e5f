// Wanted: in a container whose length is
#include <iostream>
#include <vector>
using namespace std;
int m, n, k;
void clear(vector<vector<int>>& field, int y, int x) {
    if (y < 0 || x < 0 || y >= n || x >= m || !field[y][x]) return;
    field[y][x] = 0;
    clear(field, y + 1, x), clear(field, y - 1, x), clear(field, y, x + 1), clear(field, y, x - 1);
}
int main() {
    int tests;
    for (cin >> tests; tests--;) {
        cin >> m >> n >> k;
        vector<vector<int>> field(n, vector<int>(m));
        for (int x, y; k--;) {
            cin >> x >> y;
            field[x][y] = 1; // here
        }
        int patches = 0;
        for (int y = 0; y < n; y++)
            for (int x = 0; x < m; x++) patches += field[y][x], clear(field, y, x);
        cout << patches << '\n';
    }
}
