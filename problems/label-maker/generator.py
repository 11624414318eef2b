"""generator.py SEED SIZE [short-words | same-start | long-words]: print one input.

SIZE runs from 1 to 100.
"""

import itertools
import json
import random
import string
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
shape = sys.argv[3] if len(sys.argv) > 3 else ""
letters_left = max(random.randint(10, 20 + 8 * size), 400_000 * size**6 // 100**6)
alphabet = string.ascii_lowercase[: 26 if size > 50 else random.randint(2, 3)]
words: list[str] = []


def random_text(length: int) -> str:
    return "".join(random.choice(alphabet) for _ in range(length))


def random_word() -> str:
    if shape == "short-words":
        return random_text(4)
    if shape == "same-start":
        return "a" + "".join(endings[len(words) % len(endings)])
    if shape == "long-words":
        length = min(100_000, 10 * size**2)
        start = words[-1][: random.randint(length // 3, length)] if words else ""
        return start + random_text(length - len(start))
    if not words:
        return random_text(random.randint(1, 8))
    # Repeat an earlier word, or keep its beginning and go on from there.
    earlier = random.choice(words)
    if random.random() < 0.25:
        return earlier
    kept = max(random.randint(0, len(earlier)), random.randint(0, len(earlier)))
    return earlier[:kept] + random_text(random.randint(0 if kept else 1, 5))


if shape == "same-start":
    # A long word comes twice and the others once, so the first letter goes on suggesting it.
    endings = list(itertools.product(alphabet, repeat=4))
    random.shuffle(endings)
    words += ["a" + random_text(letters_left // 4 - 1)] * 2
    letters_left -= 2 * len(words[0])
while letters_left and len(words) < 100_000:
    words.append(random_word()[:letters_left])
    letters_left -= len(words[-1])
print(json.dumps(words))
