"""Add the designs one at a time, with a second table for plans that use the new mould."""


def main() -> None:
    designs, minutes = map(int, input().split())
    # best[t] is the most that the designs so far can earn in at most t minutes.
    best = [0] * (minutes + 1)
    for _ in range(designs):
        carve, cast, price = map(int, input().split())
        # The same, with at least one candle of this design; 0 where none fits.
        with_mould = [0] * (minutes + 1)
        for t in range(carve + cast, minutes + 1):
            before_first, before_another = best[t - cast - carve], with_mould[t - cast]
            with_mould[t] = max(before_first, before_another) + price
        best = list(map(max, best, with_mould))
    print(best[minutes])


if __name__ == "__main__":
    main()
