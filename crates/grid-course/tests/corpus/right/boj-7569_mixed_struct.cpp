#include <iostream>
#include <queue>
using namespace std;

struct Tomato {
    char h;
    short r, c;
    long long day;
};
int box[100][100][100];
const int dh[6] = {1, -1, 0, 0, 0, 0}, dr[6] = {0, 0, 1, -1, 0, 0}, dc[6] = {0, 0, 0, 0, 1, -1};

int main() {
    int M, N, H, raw = 0;
    cin >> M >> N >> H;
    queue<Tomato> q;
    for (char h = 0; h < H; h++)
        for (short r = 0; r < N; r++)
            for (short c = 0; c < M; c++) {
                cin >> box[h][r][c];
                if (box[h][r][c] == 1) q.push({h, r, c, 0});
                if (box[h][r][c] == 0) raw++;
            }
    long long last = 0;
    while (!q.empty()) {
        Tomato t = q.front();
        q.pop();
        last = t.day;
        for (int i = 0; i < 6; i++) {
            char h = t.h + dh[i];
            short r = t.r + dr[i], c = t.c + dc[i];
            if (h >= 0 && h < H && r >= 0 && r < N && c >= 0 && c < M) {
                if (box[h][r][c] == 0) {
                    box[h][r][c] = 1;
                    raw--;
                    q.push({h, r, c, t.day + 1});
                }
            }
        }
    }
    cout << (raw ? -1 : last) << endl;
}
