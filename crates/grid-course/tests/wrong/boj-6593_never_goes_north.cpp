// Wanted: never makes the move 1 up
#include <array>
#include <cstring>
#include <iostream>
#include <queue>
using namespace std;

char building[30][30][31];
int minutes[30][30][30];

int main() {
    int floors, rows, cols;
    const int df[] = {1, -1, 0, 0, 0, 0}, dr[] = {0, 0, 1, 1, 0, 0}, dc[] = {0, 0, 0, 0, 1, -1};
    while (cin >> floors >> rows >> cols && floors) {
        memset(minutes, -1, sizeof minutes);
        queue<array<int, 3>> todo;
        for (int f = 0; f < floors; f++)
            for (int r = 0; r < rows; r++)
                for (int c = 0; c < cols; c++) {
                    cin >> building[f][r][c];
                    if (building[f][r][c] == 'S') {
                        minutes[f][r][c] = 0;
                        todo.push({f, r, c});
                    }
                }
        int answer = -1;
        while (!todo.empty()) {
            auto [f, r, c] = todo.front();
            todo.pop();
            if (building[f][r][c] == 'E') answer = minutes[f][r][c];
            for (int d = 0; d < 6; d++) {
                int nf = f + df[d], nr = r + dr[d], nc = c + dc[d];
                if (nf < 0 || nr < 0 || nc < 0 || nf >= floors || nr >= rows || nc >= cols) continue;
                if (building[nf][nr][nc] == '#' || minutes[nf][nr][nc] >= 0) continue;
                minutes[nf][nr][nc] = minutes[f][r][c] + 1;
                todo.push({nf, nr, nc}); // here
            }
        }
        if (answer < 0) cout << "Trapped!\n";
        else cout << "Escaped in " << answer << " minute(s).\n";
    }
}
