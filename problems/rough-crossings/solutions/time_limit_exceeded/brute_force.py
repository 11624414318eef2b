"""List every possible step, and try them all again until none improves a time."""

islands, route_count, limit = map(int, input().split())
rests = list(map(int, input().split()))
routes = [tuple(map(int, input().split())) for _ in range(route_count)]
steps = []
for sickness in range(limit + 1):
    for island, rest in enumerate(rests, 1):
        if rest > 0:
            steps.append(((island, sickness), (island, 0), rest))
    for a, b, time, roughness in routes:
        after = sickness + roughness
        if roughness == 0 and sickness > 0:
            after -= 1
        if after <= limit:
            steps += [((a, sickness), (b, after), time), ((b, sickness), (a, after), time)]

times, changed = {(1, 0): 0}, True
while changed:
    changed = False
    for source, target, time in steps:
        if source in times and (target not in times or times[source] + time < times[target]):
            times[target], changed = times[source] + time, True
print(min((time for (island, _), time in times.items() if island == islands), default=-1))
