"""Take the jobs in topological order. Those in or behind a circle never join the queue."""

from collections import deque

DAY = 24


def earliest_start(ready: int, length: int, shift: int) -> int:
    hour = ready % DAY
    if hour + length <= shift:
        return ready
    return ready - hour + DAY


def solution(shift: int, hours: list[int], rules: list[list[int]]) -> list[int]:
    jobs = len(hours)
    followers: list[list[tuple[int, int]]] = [[] for _ in range(jobs)]
    rules_left = [0] * jobs
    for a, b, wait in rules:
        followers[a - 1].append((b - 1, wait))
        rules_left[b - 1] += 1

    ready = [0] * jobs
    ends = [-1] * jobs
    queue = deque(job for job in range(jobs) if rules_left[job] == 0)
    while queue:
        job = queue.popleft()
        ends[job] = earliest_start(ready[job], hours[job], shift) + hours[job]
        for follower, wait in followers[job]:
            ready[follower] = max(ready[follower], ends[job] + wait)
            rules_left[follower] -= 1
            if rules_left[follower] == 0:
                queue.append(follower)
    return ends
