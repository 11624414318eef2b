"""The deck is a list. An undo forgets the last edit, and makes the others again from the start."""


def edited(deck: list[int], command: str) -> list[int]:
    verb, *words = command.split()
    numbers = [int(word) for word in words]
    if any(number != 0 and number not in deck for number in numbers):
        return deck
    if len(set(numbers)) < len(numbers):
        return deck
    others = [slide for slide in deck if slide != numbers[0]]
    if verb == "move":
        others.insert(0 if numbers[1] == 0 else others.index(numbers[1]) + 1, numbers[0])
    return others


def solution(n: int, commands: list[str]) -> list[int]:
    deck = list(range(1, n + 1))
    edits: list[str] = []
    for command in commands:
        if command == "undo":
            edits = edits[:-1]
            deck = list(range(1, n + 1))
            for edit in edits:
                deck = edited(deck, edit)
        elif edited(deck, command) != deck:
            deck = edited(deck, command)
            edits.append(command)
    return deck
