"""The box is a list, which is searched for every glove."""


def solution(patterns: list[str], hands: str) -> list[int]:
    box: list[tuple[str, str]] = []
    pairs, sizes = 0, []
    for pattern, hand in zip(patterns, hands):
        mate = (pattern, "R" if hand == "L" else "L")
        if mate in box:
            box.remove(mate)
            pairs += 1
        else:
            box.append((pattern, hand))
        sizes.append(len(box))
    return [pairs, max(sizes)]
