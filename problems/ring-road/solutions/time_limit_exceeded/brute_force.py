"""Take off the full laps, and drive the rest a section at a time."""

sections, trips = map(int, input().split())
tolls = list(map(int, input().split()))
for _ in range(trips):
    section, length = map(int, input().split())
    cost = length // sections * (sum(tolls) - max(tolls))
    for _ in range(length % sections):
        cost += tolls[section - 1]
        section = 1 if section == sections else section + 1
    print(cost)
