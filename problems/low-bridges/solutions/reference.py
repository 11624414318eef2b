"""Floyd-Warshall from the highest bridge down, with each trip answered between two rounds."""

NO_ROUTE = 10**9  # more than any least time


def open_town(times: list[list[int]], via: int) -> None:
    """Let every route pass through `via` too."""
    onward = times[via]
    for row in times:
        to_via = row[via]
        for town, rest in enumerate(onward):
            if to_via + rest < row[town]:
                row[town] = to_via + rest


def solution(bridges: list[int], canals: list[list[int]], trips: list[list[int]]) -> list[int]:
    towns = len(bridges)
    # The diagonal is not 0, because a cruise must leave its town.
    times = [[NO_ROUTE] * towns for _ in range(towns)]
    for a, b, time in canals:
        times[a - 1][b - 1] = min(times[a - 1][b - 1], time)

    closed = sorted(range(towns), key=lambda town: bridges[town])  # The highest bridge is last.
    answers = [-1] * len(trips)
    for index in sorted(range(len(trips)), key=lambda index: trips[index][2], reverse=True):
        start, goal, height = trips[index]
        while closed and bridges[closed[-1]] >= height:
            open_town(times, closed.pop())
        if times[start - 1][goal - 1] < NO_ROUTE:
            answers[index] = times[start - 1][goal - 1]
    return answers
