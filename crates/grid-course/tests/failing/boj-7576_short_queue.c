/* Wanted: uses the index 100000 in an array whose length is 100000 */
#include <stdio.h>
int box[1000][1000], queue[100000], head, tail;
void push(int cell) { queue[tail++] = cell; } /* here */
int main(void) {
    int m, n, last = 1, dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
    scanf("%d %d", &m, &n);
    for (int cell = 0; cell < n * m; cell++) {
        scanf("%d", &box[cell / m][cell % m]);
        if (box[cell / m][cell % m] == 1) push(cell);
    }
    while (head < tail) {
        int r = queue[head] / m, c = queue[head] % m;
        head++;
        for (int d = 0; d < 4; d++) {
            int y = r + dr[d], x = c + dc[d];
            if (y < 0 || x < 0 || y >= n || x >= m || box[y][x]) continue;
            last = box[y][x] = box[r][c] + 1;
            push(y * m + x);
        }
    }
    for (int cell = 0; cell < n * m; cell++)
        if (!box[cell / m][cell % m]) last = 0;
    printf("%d\n", last - 1);
    return 0;
}
