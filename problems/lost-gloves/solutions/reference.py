"""The box is a count for each hand and pattern."""

OTHER_HAND = {"L": "R", "R": "L"}


def solution(patterns: list[str], hands: str) -> list[int]:
    box: dict[str, int] = {}
    pairs = held = most_held = 0
    for pattern, hand in zip(patterns, hands):
        glove, mate = hand + pattern, OTHER_HAND[hand] + pattern
        if box.get(mate, 0) > 0:
            box[mate] -= 1
            pairs += 1
            held -= 1
        else:
            box[glove] = box.get(glove, 0) + 1
            held += 1
        most_held = max(most_held, held)
    return [pairs, most_held]
