#include <algorithm>
#include <cstdio>
#include <vector>
int main() {
    int n, x;
    std::vector<int> seen;
    scanf("%d", &n);
    while (n--) {
        scanf("%d", &x);
        if (std::find(seen.begin(), seen.end(), x) == seen.end()) seen.push_back(x);  // slow
    }
    printf("%zu\n", seen.size());
}
