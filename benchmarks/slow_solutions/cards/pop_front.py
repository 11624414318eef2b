cards = list(range(1, int(input()) + 1))
while len(cards) > 1:
    cards.pop(0)  # slow
    cards.append(cards.pop(0))  # slow
print(cards[0])
