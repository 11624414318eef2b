// Visits every day, however long the prices stay the same.
#include <cstdio>
#include <utility>
#include <vector>

int main() {
    int count_a, count_b;
    long long last_day;
    if (scanf("%d %d %lld", &count_a, &count_b, &last_day) != 3) return 1;
    std::vector<std::pair<long long, int>> notices(count_a + count_b);
    for (auto &[day, price] : notices)
        if (scanf("%lld %d", &day, &price) != 2) return 1;
    int a = 0, b = count_a, price_a = 0, price_b = 0;
    bool is_at_a = true;
    long long at_a = 0;
    for (long long day = 1; day <= last_day; day++) {
        if (a < count_a && notices[a].first == day) price_a = notices[a++].second;
        if (b < count_a + count_b && notices[b].first == day) price_b = notices[b++].second;
        if (price_a != price_b) is_at_a = price_a < price_b;
        at_a += is_at_a;
    }
    printf("%lld %lld\n", at_a, last_day - at_a);
}
