#include <bits/stdc++.h>
using namespace std;

struct Info {
    int y, x, cnt;
    bool used;
    Info(int y, int x, int cnt, bool used) : y(y), x(x), cnt(cnt), used(used) {}
};
int N, M;
string board[1000];
bool visited[1000][1000][2];
const int dy[] = {-1, 0, 1, 0}, dx[] = {0, 1, 0, -1};

int bfs() {
    queue<Info> q;
    q.push(Info(0, 0, 1, false));
    visited[0][0][0] = true;
    while (q.size()) {
        Info cur = q.front();
        q.pop();
        if (cur.y == N - 1 && cur.x == M - 1) return cur.cnt;
        for (int i = 0; i < 4; i++) {
            int ny = cur.y + dy[i], nx = cur.x + dx[i];
            if (ny < 0 || nx < 0 || ny >= N || nx >= M) continue;
            bool wall = board[ny][nx] == '1';
            if (wall && cur.used) continue;
            bool used = cur.used || wall;
            if (visited[ny][nx][used]) continue;
            visited[ny][nx][used] = true;
            q.push(Info(ny, nx, cur.cnt + 1, used));
        }
    }
    return -1;
}

int main() {
    cin >> N >> M;
    for (int i = 0; i < N; i++) cin >> board[i];
    cout << bfs();
}
