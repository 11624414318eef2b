// Tests a size in one pass, but tries the sizes one by one.
#include <algorithm>
#include <string>
#include <vector>

using namespace std;

long long solution(vector<int> rain, vector<int> use, string market, int refills) {
    for (long long capacity = *max_element(use.begin(), use.end());; capacity++) {
        long long water = capacity, if_refilled = capacity;
        int paid = 0;
        for (size_t day = 0; day < use.size() && water >= 0 && paid <= refills; day++) {
            if (market[day] == 'M') if_refilled = capacity;
            water = min(capacity, water + rain[day]) - use[day];
            if_refilled = min(capacity, if_refilled + rain[day]) - use[day];
            if (water < 0) water = if_refilled, paid++;
        }
        if (water >= 0 && paid <= refills) return capacity;
    }
}
