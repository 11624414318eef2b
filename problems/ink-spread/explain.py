"""Draw the sheet after each second, as a replay for `judge explain`."""

import json

from solutions.reference import after_a_second, read_input

height, width, seconds, ink = read_input()
states = [ink]
for _ in range(seconds):
    states.append(after_a_second(states[-1]))
digits = max((len(str(drops)) for state in states for drops in state.values()), default=1)
steps = [
    {
        "move": f"after {second} s" if second else "start",
        "lines": [
            " ".join(f"{state.get((row, column), '#'):>{digits}}" for column in range(width))
            for row in range(height)
        ],
    }
    for second, state in enumerate(states)
]
summary, legend = "The last sheet is the answer.", "# a waxed cell (-1)"
print(json.dumps({"summary": summary, "steps": steps, "legend": legend}))
