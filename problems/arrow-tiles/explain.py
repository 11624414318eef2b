"""Draw the wall after each turn, as a replay for `judge explain`."""

import json
import sys

from solutions.reference import turn

wall, turns = map(json.loads, sys.stdin)
tiles = [list(row) for row in wall]
steps = [{"move": "start", "lines": [" ".join(row) for row in tiles]}]
for each in turns:
    turn(tiles, *each)
    steps.append({"move": str(each), "lines": [" ".join(row) for row in tiles]})
replay = {
    "summary": "The last wall is the answer.",
    "steps": steps,
    "legend": "Each turn is [row, column, size, quarters].",
}
print(json.dumps(replay))
