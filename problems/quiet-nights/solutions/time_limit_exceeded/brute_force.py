"""Go over the jobs until none can be added, and try a job's starting hours one by one."""


def solution(shift: int, hours: list[int], rules: list[list[int]]) -> list[int]:
    ends: dict[int, int] = {}
    while True:
        known = len(ends)
        for job, length in enumerate(hours, 1):
            own = [(a, wait) for a, b, wait in rules if b == job]
            if job not in ends and all(a in ends for a, _ in own):
                start = max([0] + [ends[a] + wait for a, wait in own])
                while any(hour % 24 >= shift for hour in range(start, start + length)):
                    start += 1
                ends[job] = start + length
        if len(ends) == known:
            return [ends.get(job, -1) for job in range(1, len(hours) + 1)]
