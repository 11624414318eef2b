"""Draw the tray after each tilt, as a replay for `judge explain`."""

import json

from solutions.reference import EMPTY, PEG, Tray, read_input, tilted

NAMES = {"U": "up", "D": "down", "L": "left", "R": "right"}
SIGNS = {PEG: "#", EMPTY: "."}


def drawn(tray: Tray, move: str) -> dict[str, object]:
    lines = [" ".join(f"{SIGNS.get(cell, cell):>2}" for cell in row) for row in tray]
    return {"move": move, "lines": lines}


tray, tilts = read_input()
steps = [drawn(tray, "start")]
for tilt in tilts:
    tray = tilted(tray, tilt)
    steps.append(drawn(tray, NAMES[tilt]))
summary, legend = "The last tray is the answer.", "# a peg (-1), . an empty cell (0)"
print(json.dumps({"summary": summary, "steps": steps, "legend": legend, "colours": {".": "dim"}}))
