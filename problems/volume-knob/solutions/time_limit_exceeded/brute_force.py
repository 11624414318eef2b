"""Make the turns one at a time."""

_, commands, loudest = map(int, input().split())
turns = list(map(int, input().split()))
for _ in range(commands):
    verb, *numbers = input().split()
    if verb == "set":
        number, turn = map(int, numbers)
        turns[number - 1] = turn
    else:
        first, last, volume = map(int, numbers)
        for turn in turns[first - 1 : last]:
            volume = min(max(volume + turn, 0), loudest)
        print(volume)
