"""Show how the lifts compare for each call, as a replay for `judge explain`."""

import json

from solutions.reference import dispatch, read_input

lifts, calls = read_input()
steps = [{"move": "start", "lines": ["Every lift is on floor 1."]}]
for now, origin, destination in calls:
    rows = [(lift.number, *lift.start(now), lift.key(now, origin)[0], lift.calls) for lift in lifts]
    chosen, _ = dispatch(lifts, now, origin, destination)
    lines = ["  lift  time floor  at A calls"]
    lines += [("*" if row[0] == chosen else " ") + " ".join(f"{n:>5}" for n in row) for row in rows]
    steps.append({"move": f"T={now} A={origin} B={destination}", "lines": lines})
replay = {
    "summary": "Each call goes to the lift with the star, which arrives at the time under `at A`.",
    "steps": steps,
    "legend": "time and floor are a lift's start, and calls are those that it had before",
    "colours": {"*": "yellow"},
}
print(json.dumps(replay))
