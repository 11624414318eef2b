#include <cstdio>
#include <vector>
int main() {
    int n;
    scanf("%d", &n);
    std::vector<int> cards;
    for (int i = 1; i <= n; i++) cards.push_back(i);
    while (cards.size() > 1) {
        cards.push_back(cards[1]);
        cards.erase(cards.begin(), cards.begin() + 2);  // slow
    }
    printf("%d\n", cards[0]);
}
