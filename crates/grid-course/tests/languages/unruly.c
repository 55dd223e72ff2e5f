#include <stdio.h>
#include <stdlib.h>
#include <string.h>

char *volatile kept;

int deep(int depth) {
    volatile char frame[100] = {1};
    return depth ? deep(depth - 1) * frame[0] : 1;
}

int main(void) {
    char behaviour[20];
#ifndef ONLINE_JUDGE
    return 1;
#endif
    if (scanf("%19s", behaviour) != 1) return 1;
    while (!strcmp(behaviour, "spin")) kept = 0;
    if (!strcmp(behaviour, "crash")) fputs("out of cheese\n", stderr), abort();
    for (int round = 0; round < 400; round++) {
        if (!strcmp(behaviour, "garbage")) free(kept);
        if (!strcmp(behaviour, "garbage") || !strcmp(behaviour, "hoard")) memset(kept = malloc(1 << 20), 1, 1 << 20);
    }
    printf("%d\n", !strcmp(behaviour, "wrong") ? 7 : deep(strcmp(behaviour, "deep") ? 0 : 300000));
}
