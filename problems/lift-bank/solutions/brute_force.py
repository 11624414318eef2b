"""List each lift's floor for every second, and narrow the lifts down a rule at a time."""

count, calls, wait = map(int, input().split())
tracks = {lift: [1] for lift in range(1, count + 1)}  # up to the second when it finishes
served = dict.fromkeys(tracks, 0)


def idling(lift: int, now: int) -> list[int]:
    """The lift's floor in each second after it finishes, up to now."""
    track = tracks[lift]
    coming = [track[-1]] * wait + list(range(track[-1] - 1, 0, -1))
    return coming[: max(0, now + 1 - len(track))]


def drive(track: list[int], floor: int) -> None:
    while track[-1] != floor:
        track.append(track[-1] + (1 if floor > track[-1] else -1))


for _ in range(calls):
    now, origin, destination = map(int, input().split())
    floors = {lift: (idling(lift, now) or tracks[lift])[-1] for lift in tracks}
    distances = {lift: abs(floors[lift] - origin) for lift in tracks}
    arrivals = {lift: max(now, len(tracks[lift]) - 1) + distances[lift] for lift in tracks}
    below = {lift: 0 if floors[lift] > origin else 1 for lift in tracks}
    left = list(tracks)
    for rule in (arrivals, distances, below, served):
        left = [lift for lift in left if rule[lift] == min(rule[each] for each in left)]
    chosen = left[0]
    track = tracks[chosen]
    track += idling(chosen, now)
    track += [1] * (now + 1 - len(track))
    drive(track, origin)
    print(chosen, len(track) - 1)
    drive(track, destination)
    served[chosen] += 1
