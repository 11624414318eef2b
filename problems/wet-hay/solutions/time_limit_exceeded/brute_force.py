"""Cut the season wherever something may change, and test each piece against every spell."""

count, season = map(int, input().split())
showers = [tuple(map(int, input().split())) for _ in range(count)]


def is_raining(minute: int) -> bool:
    """Whether it rains from this time until one minute later."""
    return any(start <= minute < end for start, end in showers)


stops = [end for _, end in showers if not is_raining(end)]
wet = []
for start, _ in showers:
    if not is_raining(start - 1):
        stop = min(time for time in stops if time > start)
        wet.append((start, start + 2 * (stop - start)))
cuts = sorted({0, season, *(time for pair in wet for time in pair if time < season)})
total = longest = run = 0
for time, next_time in zip(cuts, cuts[1:]):
    if any(start <= time < end for start, end in wet):
        run = 0
    else:
        run += next_time - time
        total += next_time - time
        longest = max(longest, run)
print(total, longest)
