// Compares each new shower with every spell that it has so far.
#include <algorithm>
#include <cstdio>
#include <utility>
#include <vector>

int main() {
    int count;
    long long season;
    if (scanf("%d %lld", &count, &season) != 2) return 1;
    std::vector<std::pair<long long, long long>> spells;
    for (long long start, end; scanf("%lld %lld", &start, &end) == 2;) {
        size_t kept = 0;
        for (auto spell : spells) {
            if (spell.first <= end && start <= spell.second) {
                start = std::min(start, spell.first);
                end = std::max(end, spell.second);
            } else {
                spells[kept++] = spell;
            }
        }
        spells.resize(kept);
        spells.push_back({start, end});
    }
    spells.push_back({season, season});
    std::sort(spells.begin(), spells.end());
    long long wet_until = 0, total = 0, longest = 0;
    for (auto [start, end] : spells) {
        total += std::max(0LL, start - wet_until);
        longest = std::max(longest, start - wet_until);
        wet_until = std::max(wet_until, 2 * end - start);
    }
    printf("%lld %lld\n", total, longest);
}
