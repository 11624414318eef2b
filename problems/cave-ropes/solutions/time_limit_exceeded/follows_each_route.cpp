// Finds every chamber's parent once, but follows each route all the way back to the entrance.
#include <algorithm>
#include <cstdio>
#include <vector>

int main() {
    int chambers;
    if (scanf("%d", &chambers) != 1) return 1;
    std::vector<int> heights(chambers + 1), parent(chambers + 1), queue{1};
    for (int i = 1; i <= chambers; i++)
        if (scanf("%d", &heights[i]) != 1) return 1;
    std::vector<std::vector<int>> neighbours(chambers + 1);
    for (int a, b; scanf("%d %d", &a, &b) == 2;) {
        neighbours[a].push_back(b);
        neighbours[b].push_back(a);
    }
    for (size_t i = 0; i < queue.size(); i++)
        for (int child : neighbours[queue[i]])
            if (child != parent[queue[i]]) {
                parent[child] = queue[i];
                queue.push_back(child);
            }
    for (int goal = 1; goal <= chambers; goal++) {
        int rope = 0;
        for (int at = goal; at != 1; at = parent[at])
            rope += std::max(0, heights[parent[at]] - heights[at]);
        printf("%d\n", rope);
    }
}
