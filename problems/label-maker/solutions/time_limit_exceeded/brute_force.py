"""Try every key on every screen, a press at a time, until the screen shows the word."""


def next_screens(screen: str, word: str, printed: list[str]) -> set[str]:
    screens = {screen[:-1]}
    # A letter that leads towards no word at all could only be erased again.
    for known in [word, *printed]:
        if known.startswith(screen):
            screens.add(known[: len(screen) + 1])
    latest_first = [known for known in reversed(printed) if known.startswith(screen)]
    if screen and latest_first:
        screens.add(max(latest_first, key=printed.count))
    return screens


def solution(words: list[str]) -> list[int]:
    counts = []
    for i, word in enumerate(words):
        screens, presses = {""}, 0
        seen = {""}
        while word not in screens:
            screens = {new for old in screens for new in next_screens(old, word, words[:i])} - seen
            seen |= screens
            presses += 1
        counts.append(presses)
    return counts
