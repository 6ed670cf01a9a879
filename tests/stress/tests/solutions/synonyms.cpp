#include <bits/stdc++.h>
using namespace std;

int main() {
    int pairs, words;
    map<string, string> first, synonyms;
    for (cin >> pairs; pairs--;) {
        string swedish, foreign;
        cin >> swedish >> foreign;
        auto [entry, is_new] = first.emplace(foreign, swedish);
        if (is_new) continue;
        synonyms[swedish] = entry->second;
        synonyms[entry->second] = swedish;
    }
    for (cin >> words; words--;) {
        string word;
        cin >> word;
        cout << (synonyms.count(word) ? synonyms[word] : word) << (words ? ' ' : '\n');
    }
}
