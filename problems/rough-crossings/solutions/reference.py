"""Dijkstra's algorithm, where a vertex is an island together with a sickness."""

import math
import sys
from heapq import heappop, heappush

Route = tuple[int, int, int]  # the other island, the crossing time and the roughness


def least_time(rests: list[int], routes: list[list[Route]], limit: int) -> int:
    best = [[math.inf] * len(rests) for _ in range(limit + 1)]
    heap: list[tuple[int, int, int]] = []

    def reach(time: int, island: int, sickness: int) -> None:
        if time < best[sickness][island]:
            best[sickness][island] = time
            heappush(heap, (time, island, sickness))

    reach(0, 0, 0)
    while heap:
        time, island, sickness = heappop(heap)
        if time > best[sickness][island]:  # A quicker way was found after this one was pushed.
            continue
        if island == len(rests) - 1:
            return time
        if rests[island]:
            reach(time + rests[island], island, 0)
        for other, crossing, roughness in routes[island]:
            after = sickness + roughness if roughness else max(0, sickness - 1)
            if after <= limit:
                reach(time + crossing, other, after)
    return -1


def main() -> None:
    islands, route_count, limit = map(int, sys.stdin.readline().split())
    rests = list(map(int, sys.stdin.readline().split()))
    routes: list[list[Route]] = [[] for _ in range(islands)]
    for _ in range(route_count):
        a, b, crossing, roughness = map(int, sys.stdin.readline().split())
        routes[a - 1].append((b - 1, crossing, roughness))
        routes[b - 1].append((a - 1, crossing, roughness))
    print(least_time(rests, routes, limit))


if __name__ == "__main__":
    main()
