// Keep a stack of pages, with the document at the bottom and the current page on top.
#include <string>
#include <vector>

using namespace std;

string solution(string keys) {
    vector<string> pages(1);
    for (char key : keys) {
        if (key == '(') {
            pages.emplace_back();
        } else if (key == ')' || key == '!') {
            if (pages.size() == 1) continue;
            string draft = pages.back();
            pages.pop_back();
            if (key == ')') pages.back() += draft;
        } else if (key == '<') {
            if (!pages.back().empty()) pages.back().pop_back();
        } else {
            pages.back() += key;
        }
    }
    return pages.front();
}
