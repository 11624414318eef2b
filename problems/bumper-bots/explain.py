"""Draw the arena after each tick, as a replay for `judge explain`."""

import json
import sys

from solutions.reference import after_a_tick

arena, ticks = map(json.loads, sys.stdin)
steps = [{"move": "start", "lines": list(map(" ".join, arena))}]
for _ in range(ticks):
    arena = after_a_tick(arena)
    steps.append({"move": "tick", "lines": list(map(" ".join, arena))})
replay = {
    "summary": "The last arena is the answer.",
    "steps": steps,
    "legend": "^ > v < a robot, # a pillar",
    "colours": dict.fromkeys("^>v<", "yellow") | {".": "dim"},
}
print(json.dumps(replay))
