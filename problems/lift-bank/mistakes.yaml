# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: descends-below-floor-1
    advice: >-
      An idle lift stops when it reaches floor 1.
    edits:
      - find: "max(1, self.floor - descended)"
        replace: "self.floor - descended"

  - id: distance-rule-skipped
    advice: >-
      When two lifts arrive together, the one with fewer floors to go wins. A busy lift starts
      later, so their distances can differ.
    edits:
      - find: "time + distance, distance, "
        replace: "time + distance, "

  - id: below-before-above
    advice: >-
      Rule 3 prefers a lift that starts above the passenger.
    edits:
      - find: "floor <= origin"
        replace: "floor > origin"
    variants:
      - - find: "floor <= origin"
          replace: "False"

  - id: calls-not-counted
    advice: >-
      Before the lowest number, prefer the lift that has been handed the fewest calls.
    edits:
      - find: "    best.calls += 1\n"
        replace: ""

  - id: descends-twice
    advice: >-
      Work out where an idle lift is without storing that floor, unless you also store the time.
    edits:
      - find: "    best = min(lifts"
        replace: "    floors = [lift.start(now)[1] for lift in lifts]\n    best = min(lifts"
      - find: "    best.free_at, best.floor ="
        replace: "    for lift, floor in zip(lifts, floors):\n        lift.floor = floor\n    best.free_at, best.floor ="
