#include <bits/stdc++.h>
using namespace std;

int main() {
    int listed, supporters;
    char a[31], b[31];
    while (scanf("%d %d", &listed, &supporters) == 2 && listed > 0) {
        map<string, int> places;
        vector<vector<string>> groups(listed + supporters);
        while (listed--) {
            scanf("%s", a);
            places.emplace(a, places.size());
        }
        while (supporters--) {
            scanf("%s %s", a, b);
            groups[places.emplace(b, places.size()).first->second].push_back(a);
        }
        for (const auto &group : groups)
            for (const string &name : group) puts(name.c_str());
    }
}
