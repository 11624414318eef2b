// Store when and where each lift finishes, work out its start from that, and rank by tuple.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <tuple>
#include <vector>

using namespace std;

struct Lift {
    int number = 0;
    int finishTime = 0;
    int finishFloor = 1;
    int callsTaken = 0;
};

struct Call {
    int time;
    int from;
    int to;
};

int startFloor(const Lift& lift, const Call& call, int wait) {
    int descent = max(0, call.time - lift.finishTime - wait);
    return max(1, lift.finishFloor - descent);
}

int pickupTime(const Lift& lift, const Call& call, int wait) {
    return max(call.time, lift.finishTime) + abs(startFloor(lift, call, wait) - call.from);
}

// Tuples compare field by field, so the five rules go in order, with smaller meaning better.
auto priority(const Lift& lift, const Call& call, int wait) {
    int start = startFloor(lift, call, wait);
    return make_tuple(pickupTime(lift, call, wait), abs(start - call.from), start <= call.from,
                      lift.callsTaken, lift.number);
}

Lift& bestLift(vector<Lift>& lifts, const Call& call, int wait) {
    return *min_element(lifts.begin(), lifts.end(), [&](const Lift& a, const Lift& b) {
        return priority(a, call, wait) < priority(b, call, wait);
    });
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);

    int liftCount, callCount, wait;
    cin >> liftCount >> callCount >> wait;
    vector<Lift> lifts(liftCount);
    for (int i = 0; i < liftCount; i++) lifts[i].number = i + 1;

    for (int i = 0; i < callCount; i++) {
        Call call;
        cin >> call.time >> call.from >> call.to;
        Lift& lift = bestLift(lifts, call, wait);
        int pickup = pickupTime(lift, call, wait);
        lift.finishTime = pickup + abs(call.to - call.from);
        lift.finishFloor = call.to;
        lift.callsTaken++;
        cout << lift.number << ' ' << pickup << '\n';
    }
    return 0;
}
