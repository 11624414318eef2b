"""Draw the rack after each fall, as a replay for `judge explain`."""

import json
import sys

from solutions.reference import not_shipped, planks_in, settle


def drawn(rack: list[str], move: str, shipped: set[int]) -> dict[str, object]:
    lines = [" ".join(cells) + (" <" if row in shipped else "") for row, cells in enumerate(rack)]
    return {"move": move, "lines": lines}


rack = json.load(sys.stdin)
planks, steps = planks_in(rack), [drawn(rack, "start", set())]
while True:
    rack, resting = settle(rack, planks)
    planks = not_shipped(rack, resting)
    steps.append(drawn(rack, "at rest", {plank.row for plank in set(resting) - set(planks)}))
    if planks == resting:
        break
summary, legend = "No more planks are shipped, so the last rack is the answer.", "< is shipped next"
print(json.dumps({"summary": summary, "steps": steps, "legend": legend, "colours": {".": "dim"}}))
