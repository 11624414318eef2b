// Any run of turns acts as v -> clamp(v + shift, low, high); a segment tree composes these.
#include <algorithm>
#include <iostream>
#include <string>
#include <vector>

using namespace std;

struct Effect {
    long long shift, low, high;

    long long apply(long long volume) const { return clamp(volume + shift, low, high); }

    Effect then(const Effect& next) const {
        return {shift + next.shift, next.apply(low), next.apply(high)};
    }
};

vector<Effect> tree;

long long play(int node, int first, int last, int l, int r, long long volume) {
    if (r < first || last < l) return volume;
    if (l <= first && last <= r) return tree[node].apply(volume);
    int middle = (first + last) / 2;
    volume = play(2 * node, first, middle, l, r, volume);
    return play(2 * node + 1, middle + 1, last, l, r, volume);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q;
    long long top;
    cin >> n >> q >> top;
    int leaves = 1;
    while (leaves < n) leaves *= 2;
    tree.assign(2 * leaves, {0, 0, top});
    for (int i = 0; i < n; i++) cin >> tree[leaves + i].shift;
    for (int node = leaves - 1; node >= 1; node--) {
        tree[node] = tree[2 * node].then(tree[2 * node + 1]);
    }
    while (q--) {
        string kind;
        cin >> kind;
        if (kind == "set") {
            int i;
            cin >> i;
            cin >> tree[leaves + i - 1].shift;
            for (int node = (leaves + i - 1) / 2; node >= 1; node /= 2) {
                tree[node] = tree[2 * node].then(tree[2 * node + 1]);
            }
        } else {
            int l, r;
            long long volume;
            cin >> l >> r >> volume;
            cout << play(1, 1, leaves, l, r, volume) << '\n';
        }
    }
    return 0;
}
