"""Give every cell its distance, and narrow the mushrooms down a rule at a time."""

height, _, limit = map(int, input().split())
wood = {(r, c): sign for r in range(height) for c, sign in enumerate(input())}
weights = {cell: int(sign) for cell, sign in wood.items() if sign in "123456789"}
[here] = [cell for cell in wood if wood[cell] == "S"]
basket, walked = [], 0
while True:
    can_cross = sum(basket) <= limit
    passable = {cell for cell, sign in wood.items() if sign != "#" and (sign != "=" or can_cross)}
    distances, cells = {here: 0}, [here]
    for r, c in cells:
        for cell in {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} & passable:
            if cell not in distances:
                distances[cell] = distances[r, c] + 1
                cells.append(cell)
    choices = [cell for cell in weights if cell in distances]
    if not choices:
        break
    least = min(distances[cell] for cell in choices)
    choices = [cell for cell in choices if distances[cell] == least]
    heaviest = max(weights[cell] for cell in choices)
    choices = [cell for cell in choices if weights[cell] == heaviest]
    rightmost = max(c for _, c in choices)
    here = min(r for r, c in choices if c == rightmost), rightmost
    basket.append(weights.pop(here))
    walked += least
print(len(basket), walked)
