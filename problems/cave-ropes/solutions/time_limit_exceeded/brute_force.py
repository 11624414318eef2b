"""Go over the passages until every chamber is joined on, and then follow each route back."""

chambers = int(input())
heights = [0, *map(int, input().split())]
passages = [tuple(map(int, input().split())) for _ in range(chambers - 1)]
came_from = {1: 0}
while len(came_from) < chambers:
    for a, b in passages:
        if a in came_from and b not in came_from:
            came_from[b] = a
        if b in came_from and a not in came_from:
            came_from[a] = b
for goal in range(1, chambers + 1):
    rope, chamber = 0, goal
    while chamber != 1:
        before = came_from[chamber]
        if heights[before] > heights[chamber]:
            rope += heights[before] - heights[chamber]
        chamber = before
    print(rope)
