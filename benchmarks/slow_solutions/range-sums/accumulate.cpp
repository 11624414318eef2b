#include <iostream>
#include <numeric>
#include <vector>
using namespace std;
int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int n, q, l, r;
    cin >> n >> q;
    vector<long long> a(n);
    for (auto &x : a) cin >> x;
    while (q--) {
        cin >> l >> r;
        cout << accumulate(a.begin() + l - 1, a.begin() + r, 0LL) << '\n';  // slow
    }
}
