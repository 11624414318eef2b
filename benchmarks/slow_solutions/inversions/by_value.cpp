#include <vector>
using namespace std;
int greater_before(vector<int> a, int i) {
    int count = 0;
    for (int j = 0; j < i; j++) count += a[j] > a[i];  // slow
    return count;
}
long long solution(vector<int> a) {
    long long count = 0;
    for (int i = 0; i < (int)a.size(); i++) count += greater_before(a, i);  // slow
    return count;
}
