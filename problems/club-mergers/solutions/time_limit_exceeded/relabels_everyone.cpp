// Keeps each player's club number, and goes through all the players at each merger.
#include <cstdio>
#include <numeric>
#include <utility>
#include <vector>

int main() {
    int players, requests;
    if (scanf("%d %d", &players, &requests) != 2) return 1;
    std::vector<int> clubs(players + 1), members(players + 1, 1);
    std::iota(clubs.begin(), clubs.end(), 0);
    char verb[8];
    for (int a, b; scanf("%7s %d", verb, &a) == 2;) {
        if (verb[0] == 'm') {
            if (scanf("%d", &b) != 1) return 1;
            int kept = clubs[a], closed = clubs[b];
            if (kept == closed) continue;
            if (std::pair(members[closed], -closed) > std::pair(members[kept], -kept))
                std::swap(kept, closed);
            members[kept] += members[closed];
            for (int &club : clubs)
                if (club == closed) club = kept;
        } else if (verb[0] == 'l') {
            members[clubs[a]]--;
            clubs[a] = members.size();
            members.push_back(1);
        } else {
            printf("%d %d\n", clubs[a], members[clubs[a]]);
        }
    }
}
