// Makes the turns one at a time.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int count, commands;
    long long loudest;
    if (scanf("%d %d %lld", &count, &commands, &loudest) != 3) return 1;
    std::vector<long long> turns(count + 1);
    for (int i = 1; i <= count; i++)
        if (scanf("%lld", &turns[i]) != 1) return 1;
    char verb[8];
    for (int first; scanf("%7s %d", verb, &first) == 2;) {
        if (verb[0] == 's') {
            if (scanf("%lld", &turns[first]) != 1) return 1;
            continue;
        }
        int last;
        long long volume;
        if (scanf("%d %lld", &last, &volume) != 2) return 1;
        for (int i = first; i <= last; i++)
            volume = std::min(std::max(volume + turns[i], 0LL), loudest);
        printf("%lld\n", volume);
    }
}
