// Looks through the whole shelf for every job.
#include <vector>

using namespace std;

vector<int> solution(vector<int> charges, vector<int> jobs) {
    vector<int> chosen;
    int warm = -1;
    for (int need : jobs) {
        int best = -1;
        for (int i = 0; i < (int)charges.size(); i++)
            if (i != warm && (best == -1 || charges[i] > charges[best])) best = i;
        warm = best != -1 && charges[best] >= need ? best : -1;
        if (warm != -1) charges[warm] -= need;
        chosen.push_back(warm == -1 ? -1 : warm + 1);
    }
    return chosen;
}
