/* Wanted: comes to row 0, column 0, and does not go on to .* "after the break" */
#include <stdio.h>
#include <stdlib.h>
char maze[1000][1001];
int length[1000][1000][2], queue[2000000][3], head, tail = 1;
int main(void) {
    int n, m, dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++) scanf("%s", maze[r]);
    length[0][0][0] = 1;
    for (; head < tail; head++) {
        int r = queue[head][0], c = queue[head][1], broken = queue[head][2];
        if (r == n - 1 && c == m - 1) printf("%d\n", length[r][c][broken]), exit(0);
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || x < 0 || y >= n || x >= m) continue;
            int next = broken + maze[y][x] - '0';
            if (next > 1 || length[y][x][next] || (next > broken && d == 2)) continue;
            length[y][x][next] = length[r][c][broken] + 1;
            queue[tail][0] = y, queue[tail][1] = x, queue[tail++][2] = next;
        }
    }
    puts("-1");
}
