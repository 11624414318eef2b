#include <stdio.h>
int a[200000];
int main(void) {
    int n, kinds = 1;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &a[i]);
    for (int i = 0; i < n; i++)
        for (int j = 0; j + 1 < n - i; j++)  // slow
            if (a[j] > a[j + 1]) {  // slow
                int t = a[j]; a[j] = a[j + 1]; a[j + 1] = t;  // slow
            }
    for (int i = 1; i < n; i++) kinds += a[i] != a[i - 1];
    printf("%d\n", kinds);
}
