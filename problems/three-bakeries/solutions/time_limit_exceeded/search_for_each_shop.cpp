// A BFS over the whole town from every shop.
#include <algorithm>
#include <array>
#include <string>
#include <vector>

using namespace std;

vector<int> solution(vector<string> town) {
    const int FAR = 1e9, width = town[0].size() + 1;
    string cells(width, '#');
    for (auto &row : town) cells += row + "#";
    cells += string(width, '#');
    const int count = cells.size();
    vector<array<int, 3>> nearest(count, {FAR, FAR, FAR});
    for (int shop = 0; shop < count; shop++) {
        if (cells[shop] < 'A') continue;
        vector<int> distances(count, FAR), queue = {shop};
        distances[shop] = 0;
        for (size_t i = 0; i < queue.size(); i++) {
            int cell = queue[i], &best = nearest[cell][cells[shop] - 'A'];
            best = min(best, distances[cell]);
            for (int near : {cell - width, cell + width, cell - 1, cell + 1}) {
                if (cells[near] == '#' || distances[near] < FAR) continue;
                distances[near] = distances[cell] + 1;
                queue.push_back(near);
            }
        }
    }
    vector<int> sold(3);
    for (int cell = 0; cell < count; cell++) {
        auto &steps = nearest[cell];
        int least = *min_element(steps.begin(), steps.end());
        if (cells[cell] != '.' || least == FAR) continue;
        int ties = std::count(steps.begin(), steps.end(), least);
        for (int chain = 0; chain < 3; chain++)
            if (steps[chain] == least) sold[chain] += 6 / ties;
    }
    return sold;
}
