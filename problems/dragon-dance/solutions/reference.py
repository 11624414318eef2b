"""For each square, keep the most cheers for each direction in which the dragon can enter it."""

STALL = -1
NO_ROUTE = -1_000_000_000  # It stays negative, whatever cheers are added to it.


def solution(market: list[list[int]]) -> int:
    # The most cheers before entering the next square of each column from above. The first square
    # has no crowd, so the dragon may as well enter it that way.
    from_above = [0] + [NO_ROUTE] * (len(market[0]) - 1)
    for row in market:
        from_left = NO_ROUTE  # the same, for the next square of this row
        for c, crowd in enumerate(row):
            if crowd == STALL:
                from_left = from_above[c] = NO_ROUTE
            else:
                across, down = from_left, from_above[c]
                from_left = max(across, down + crowd)
                from_above[c] = max(down, across + crowd)
    # The last square has no crowd either, so leaving it adds nothing.
    best = from_above[-1]
    return best if best >= 0 else -1
