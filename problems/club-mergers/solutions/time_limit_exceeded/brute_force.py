"""Keep each player's club number in a list, and go through it to count or to merge."""

players, requests = map(int, input().split())
clubs = list(range(1, players + 1))
newest = players
for _ in range(requests):
    verb, *numbers = input().split()
    named = [clubs[int(number) - 1] for number in numbers]
    if verb == "merge":
        low, high = sorted(named)
        kept = high if clubs.count(high) > clubs.count(low) else low
        clubs = [kept if club in named else club for club in clubs]
    elif verb == "leave":
        newest += 1
        clubs[int(numbers[0]) - 1] = newest
    else:
        print(named[0], clubs.count(named[0]))
