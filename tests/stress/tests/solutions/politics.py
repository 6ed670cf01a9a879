while True:
    candidates, supporters = map(int, input().split())
    if candidates == 0 and supporters == 0:
        break
    groups: dict[str, list[str]] = {input().strip(): [] for _ in range(candidates)}
    for _ in range(supporters):
        name, choice = input().split()
        groups.setdefault(choice, []).append(name)
    for group in groups.values():
        for name in group:
            print(name)
