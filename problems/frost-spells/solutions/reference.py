"""One pass with a counter for the present spell."""


def spell_lengths(temperatures: list[int]) -> list[int]:
    """The length of each spell. The zeros among them change neither answer."""
    lengths, length = [], 0
    for temperature in temperatures:
        if temperature < 0:
            length += 1
        elif temperature > 0:
            lengths.append(length)
            length = 0
    return [*lengths, length]


def main() -> None:
    _, least = map(int, input().split())
    lengths = spell_lengths(list(map(int, input().split())))
    print(sum(length >= least for length in lengths), max(lengths))


if __name__ == "__main__":
    main()
