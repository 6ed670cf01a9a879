import sys

words = iter(sys.stdin.buffer.read().split())


def ids() -> list[bytes]:
    return [next(words) for _ in range(int(next(words)))]


seats = int(next(words))
registered = set(ids())
contests = [[id for id in ids() if id in registered] for _ in range(int(next(words)))]
wishes = {next(words): int(next(words)) for _ in range(int(next(words)))}
chosen: dict[bytes, int] = {}
for contest, ranklist in enumerate(contests):
    for id in ranklist[:seats]:
        if id not in chosen or wishes.get(id) == contest:
            chosen[id] = contest
for contest, ranklist in enumerate(contests):
    free = seats - sum(chosen.get(id) == contest for id in ranklist)
    for id in [id for id in ranklist if id not in chosen][:free]:
        chosen[id] = contest
sys.stdout.buffer.writelines(id + b"\n" for id in sorted(chosen))
