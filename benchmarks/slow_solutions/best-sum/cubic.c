#include <stdio.h>
int a[10000];
int main(void) {
    int n, best = -1000;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 0; i < n; i++)
        for (int j = i; j < n; j++) {
            int total = 0;
            for (int k = i; k <= j; k++)  // slow
                total += a[k];  // slow
            if (total > best) best = total;
        }
    printf("%d\n", best);
}
