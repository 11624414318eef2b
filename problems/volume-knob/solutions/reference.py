"""A segment tree holds what each stretch of turns does to the volume."""

import sys

Effect = tuple[int, int, int]  # add a shift, and then keep the result between a low and a high


def apply(effect: Effect, volume: int) -> int:
    shift, low, high = effect
    volume += shift
    return low if volume < low else high if volume > high else volume


def join(first: Effect, second: Effect) -> Effect:
    shift, low, high = first
    return shift + second[0], apply(second, low), apply(second, high)


class Recording:
    """Node k joins nodes 2k and 2k + 1, and turn i, counted from 0, is node `size + i`."""

    def __init__(self, turns: list[int], loudest: int) -> None:
        self.size = len(turns)
        self.loudest = loudest
        leaves = [(turn, 0, loudest) for turn in turns]
        self.tree = tree = leaves + leaves  # the first half is filled in below
        for node in reversed(range(1, self.size)):
            tree[node] = join(tree[2 * node], tree[2 * node + 1])

    def replace(self, index: int, turn: int) -> None:
        tree, node = self.tree, self.size + index
        tree[node] = (turn, 0, self.loudest)
        while node > 1:
            node //= 2
            tree[node] = join(tree[2 * node], tree[2 * node + 1])

    def play(self, start: int, stop: int, volume: int) -> int:
        """Return the volume after the turns from `start` up to, but not including, `stop`."""
        left, right = self.size + start, self.size + stop
        from_left, from_right = [], []
        while left < right:
            if left % 2:
                from_left.append(left)
                left += 1
            if right % 2:
                from_right.append(right - 1)
            left //= 2
            right //= 2
        for node in from_left + from_right[::-1]:
            volume = apply(self.tree[node], volume)
        return volume


def main() -> None:
    _, commands, loudest = map(int, sys.stdin.readline().split())
    recording = Recording(list(map(int, sys.stdin.readline().split())), loudest)
    volumes = []
    for _ in range(commands):
        verb, *numbers = sys.stdin.readline().split()
        if verb == "set":
            number, turn = map(int, numbers)
            recording.replace(number - 1, turn)
        else:
            first, last, volume = map(int, numbers)
            volumes.append(recording.play(first - 1, last, volume))
    sys.stdout.write("".join(f"{volume}\n" for volume in volumes))


if __name__ == "__main__":
    main()
