import random

groups: dict[str, list[str]] = {}
for _ in range(int(input())):
    swedish, foreign = input().split()
    groups.setdefault(foreign, []).append(swedish)
synonyms: dict[str, str] = {}
for group in groups.values():
    random.shuffle(group)
    if len(group) > 1:
        synonyms.update(zip(group, group[1:] + group))
input()
print(*(synonyms.get(word, word) for word in input().split()))
