// Wanted: each run of it is slow
#include <cstdio>
#include <vector>
using namespace std;
int n, m;
struct Item { int r, c; };

bool isFree(vector<vector<int>> far, int r, int c) {
    return r >= 0 && c >= 0 && r < n && c < m && far[r][c] == -1;
}

int main() {
    scanf("%d %d", &n, &m);
    vector<vector<int>> far(n, vector<int>(m));
    vector<Item> todo;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < m; c++) {
            int cell;
            scanf("%d", &cell);
            far[r][c] = cell == 1 ? -1 : 0;
            if (cell == 2) todo.push_back({r, c});
        }
    int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    for (size_t head = 0; head < todo.size(); head++)
        for (int d = 0; d < 4; d++) {
            int r = todo[head].r + dr[d], c = todo[head].c + dc[d];
            if (!isFree(far, r, c)) continue; // here
            far[r][c] = far[todo[head].r][todo[head].c] + 1;
            todo.push_back({r, c});
        }
    for (auto& row : far) {
        for (int cell : row) printf("%d ", cell);
        puts("");
    }
}
