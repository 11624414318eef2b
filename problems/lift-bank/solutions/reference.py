"""A lift is when and where it finishes, and the five rules are one tuple."""


class Lift:
    def __init__(self, number: int, wait: int) -> None:
        self.number, self.wait = number, wait
        self.free_at, self.floor, self.calls = 0, 1, 0

    def start(self, now: int) -> tuple[int, int]:
        """The time and the floor from which it could set out for a new call."""
        descended = max(0, now - self.free_at - self.wait)
        return max(now, self.free_at), max(1, self.floor - descended)

    def key(self, now: int, origin: int) -> tuple[int, int, bool, int, int]:
        time, floor = self.start(now)
        distance = abs(floor - origin)
        return time + distance, distance, floor <= origin, self.calls, self.number


def dispatch(lifts: list[Lift], now: int, origin: int, destination: int) -> tuple[int, int]:
    """Hand a call to the best lift. Returns its number and when it arrives."""
    best = min(lifts, key=lambda lift: lift.key(now, origin))
    arrival = best.key(now, origin)[0]
    best.free_at, best.floor = arrival + abs(destination - origin), destination
    best.calls += 1
    return best.number, arrival


def read_input() -> tuple[list[Lift], list[list[int]]]:
    count, calls, wait = map(int, input().split())
    lifts = [Lift(number, wait) for number in range(1, count + 1)]
    return lifts, [list(map(int, input().split())) for _ in range(calls)]


def main() -> None:
    lifts, calls = read_input()
    for call in calls:
        print(*dispatch(lifts, *call))


if __name__ == "__main__":
    main()
