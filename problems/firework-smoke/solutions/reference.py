"""Of the rockets so far, only the last one can affect the next."""


def main() -> None:
    input()
    brightnesses = list(map(int, input().split()))
    smokes = list(map(int, input().split()))
    # The best totals so far, if the last rocket was fired and if it was skipped.
    fired, skipped = brightnesses[0], 0
    for brightness, smoke_before in zip(brightnesses[1:], smokes):
        if_fired = max(skipped, fired - smoke_before) + brightness
        if_skipped = max(skipped, fired)
        fired, skipped = if_fired, if_skipped
    print(max(fired, skipped))


if __name__ == "__main__":
    main()
