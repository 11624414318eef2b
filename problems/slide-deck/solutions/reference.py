"""The deck is a doubly linked list, and a stack holds where each edited slide came from."""


class Deck:
    """A ring of slides. Slide 0 never leaves, and stands between the back and the front."""

    def __init__(self, n: int) -> None:
        self.before = [n, *range(n)]
        self.after = [*range(1, n + 1), 0]
        self.present = [True] * len(self.after)

    def holds(self, slide: int) -> bool:
        return slide < len(self.present) and self.present[slide]

    def take_out(self, slide: int) -> None:
        left, right = self.before[slide], self.after[slide]
        self.after[left] = right
        self.before[right] = left
        self.present[slide] = False

    def put_after(self, slide: int, left: int) -> None:
        """Put a slide after `left`, whether or not it is in the deck now."""
        if self.present[slide]:
            self.take_out(slide)
        right = self.after[left]
        self.before[slide], self.after[slide] = left, right
        self.after[left] = self.before[right] = slide
        self.present[slide] = True

    def in_order(self) -> list[int]:
        slides = []
        slide = self.after[0]
        while slide != 0:
            slides.append(slide)
            slide = self.after[slide]
        return slides


def solution(n: int, commands: list[str]) -> list[int]:
    deck = Deck(n)
    edits: list[tuple[int, int]] = []  # a slide, and the slide that was before it
    for command in commands:
        words = command.split()
        if words[0] == "move":
            slide, target = int(words[1]), int(words[2])
            both_there = deck.holds(slide) and deck.holds(target)
            if both_there and target not in (slide, deck.before[slide]):
                edits.append((slide, deck.before[slide]))
                deck.put_after(slide, target)
        elif words[0] == "delete":
            slide = int(words[1])
            if deck.holds(slide):
                edits.append((slide, deck.before[slide]))
                deck.take_out(slide)
        elif edits:
            deck.put_after(*edits.pop())
    return deck.in_order()
