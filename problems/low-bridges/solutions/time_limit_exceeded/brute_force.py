"""For each trip, try every canal again and again until no arrival improves."""


def solution(bridges: list[int], canals: list[list[int]], trips: list[list[int]]) -> list[int]:
    answers = []
    for start, goal, height in trips:
        arrivals: dict[int, int] = {}
        changed = True
        while changed:
            changed = False
            for a, b, time in canals:
                if a == start:
                    arrival = time
                elif a in arrivals and height <= bridges[a - 1]:
                    arrival = arrivals[a] + time
                else:
                    continue
                if b not in arrivals or arrival < arrivals[b]:
                    arrivals[b], changed = arrival, True
        answers.append(arrivals.get(goal, -1))
    return answers
