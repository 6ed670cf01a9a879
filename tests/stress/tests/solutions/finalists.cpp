#include <bits/stdc++.h>
using namespace std;

template <class T> T next_value() {
    T value;
    cin >> value;
    return value;
}

int main() {
    int seats = next_value<int>();
    set<string> registered;
    for (int left = next_value<int>(); left > 0; left--) registered.insert(next_value<string>());
    vector<vector<string>> ranklists(next_value<int>());
    for (vector<string> &ranklist : ranklists)
        for (int left = next_value<int>(); left > 0; left--) {
            string id = next_value<string>();
            if (registered.count(id)) ranklist.push_back(id);
        }
    map<string, size_t> wishes, chosen;
    for (int left = next_value<int>(); left > 0; left--) {
        string id = next_value<string>();
        wishes[id] = next_value<size_t>();
    }

    for (size_t contest = 0; contest < ranklists.size(); contest++)
        for (int rank = 0; rank < min<int>(seats, ranklists[contest].size()); rank++) {
            const string &id = ranklists[contest][rank];
            bool is_wished = wishes.count(id) && wishes[id] == contest;
            if (!chosen.count(id) || is_wished) chosen[id] = contest;
        }
    vector<int> taken(ranklists.size());
    for (const auto &[id, contest] : chosen) taken[contest]++;
    for (size_t contest = 0; contest < ranklists.size(); contest++)
        for (const string &id : ranklists[contest])
            if (taken[contest] < seats && chosen.emplace(id, contest).second) taken[contest]++;
    for (const auto &[id, contest] : chosen) cout << id << '\n';
}
