"""An attempt is a pair that is smaller when it is better, so that plain sorting ranks them."""


def main() -> None:
    count, last_rank = map(int, input().split())
    best: dict[str, tuple[int, int]] = {}
    for _ in range(count):
        name, score, seconds = input().split()
        attempt = (-int(score), int(seconds))
        if name not in best or attempt < best[name]:
            best[name] = attempt

    names = sorted(best, key=lambda name: (best[name], name))
    previous = None
    for position, name in enumerate(names, 1):
        if best[name] != previous:
            rank, previous = position, best[name]
        if rank <= last_rank:
            print(rank, name)


if __name__ == "__main__":
    main()
