"""generator.py SEED SIZE [only-moves | long-undo | long-gap]: print one input.

SIZE runs from 1 to 100.
"""

import json
import random
import sys

random.seed(int(sys.argv[1]))
size = int(sys.argv[2])
shape = sys.argv[3] if len(sys.argv) > 3 else ""
n = max(random.randint(2, 3 + size // 3), 300_000 * size**7 // 100**7)
count = max(random.randint(2, 4 + 2 * size), 80_000 * size**6 // 100**6)


def random_command(verbs: list[str]) -> str:
    verb, slide = random.choice(verbs), random.randint(1, n + (random.random() < 0.2))
    if verb == "move":
        return f"move {slide} {random.randint(0, n + (random.random() < 0.2))}"
    return f"delete {slide}" if verb == "delete" else "undo"


if shape == "only-moves":
    commands = [random_command(["move"]) for _ in range(count)]
elif shape == "long-undo":
    undos = count * 2 // 5
    commands = [random_command(["move", "move", "delete"]) for _ in range(count - undos)]
    commands += ["undo"] * undos
elif shape == "long-gap":
    # A run of slides is deleted, and the slides beyond it are moved across the gap.
    gap = min(n - 2, count // 2)
    commands = [f"delete {slide}" for slide in range(2, gap + 2)]
    while len(commands) < count - 1:
        commands.append(random.choice([f"move {gap + 2} 1"] * 3 + [f"move {n} 1"]))
        if commands[-1] == f"move {n} 1":
            commands.append("undo")
    commands += [f"move {n} 1"] * (count - len(commands))
else:
    verbs = ["move"] * 4 + ["delete", "undo", "undo"]
    commands = [random_command(verbs) for _ in range(count)]
print(n)
print(json.dumps(commands))
