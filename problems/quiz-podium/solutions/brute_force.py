"""Count, for each player, the players who beat them."""

Attempt = tuple[int, int]


def beats(first: Attempt, second: Attempt) -> bool:
    return first[0] > second[0] or (first[0] == second[0] and first[1] < second[1])


count, last_rank = map(int, input().split())
best: dict[str, Attempt] = {}
for _ in range(count):
    name, score, seconds = input().split()
    if name not in best or beats((int(score), int(seconds)), best[name]):
        best[name] = int(score), int(seconds)
ranks = {name: 1 + sum(beats(other, best[name]) for other in best.values()) for name in best}
for rank in range(1, last_rank + 1):
    for name in sorted(name for name in ranks if ranks[name] == rank):
        print(rank, name)
