// Tries every pile of masks, and gives up on one that cannot beat the best so far.
#include <string>

using namespace std;

void play(const string &faces, size_t limit, size_t scene, const string &worn, int used,
          int &best) {
    if (used >= best) return;
    if (scene == faces.size()) {
        best = used;
        return;
    }
    for (size_t count = worn.size(); count > 0; count--)
        if (worn[count - 1] == faces[scene])
            play(faces, limit, scene + 1, worn.substr(0, count), used, best);
    for (size_t count = 0; count <= worn.size() && count < limit; count++)
        play(faces, limit, scene + 1, worn.substr(0, count) + faces[scene], used + 1, best);
}

int solution(string faces, int limit) {
    int best = faces.size();
    play(faces, limit, 0, "", 0, best);
    return best;
}
