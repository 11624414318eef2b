# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: cruise-takes-no-time
    advice: >-
      A trip whose goal is its start must leave the town and come back, so its answer is never 0.
    edits:
      - find: "[[NO_ROUTE] * towns for _ in range(towns)]"
        replace: "[[NO_ROUTE * (a != b) for b in range(towns)] for a in range(towns)]"

  - id: bridges-at-the-ends-count
    advice: >-
      A boat may set out from a town, or end its trip in one, whose bridge is too low for it.
    edits:
      - find: "if times[start - 1][goal - 1] < NO_ROUTE:"
        replace: "if times[start - 1][goal - 1] < NO_ROUTE and min(bridges[start - 1], bridges[goal - 1]) >= height:"
    variants:
      - - find: "if times[start - 1][goal - 1] < NO_ROUTE:"
          replace: "if times[start - 1][goal - 1] < NO_ROUTE and bridges[goal - 1] >= height:"
      - - find: "if times[start - 1][goal - 1] < NO_ROUTE:"
          replace: "if times[start - 1][goal - 1] < NO_ROUTE and bridges[start - 1] >= height:"

  - id: last-canal-wins
    advice: >-
      Several canals may lead from one town to the same other town, so keep the quickest.
    edits:
      - find: "min(times[a - 1][b - 1], time)"
        replace: "time"

  - id: exact-fit-refused
    advice: >-
      A boat fits under a bridge whose clearance is exactly its height.
    edits:
      - find: ">= height"
        replace: "> height"

  - id: one-town-for-each-trip
    advice: >-
      A boat may fit under several bridges that the boat before it did not. Allow all of those
      towns before you answer its trip.
    edits:
      - find: "while closed and"
        replace: "if closed and"

  - id: one-town-for-each-clearance
    advice: >-
      Several bridges may have the same clearance, and a boat that fits under one fits under all.
    edits:
      - find: "sorted(range(towns), key="
        replace: "sorted(dict(zip(bridges, range(towns))).values(), key="

  - id: answers-in-sorted-order
    advice: >-
      Return the answers in the order in which the trips are given, not in that of their heights.
    edits:
      - find: "    return answers"
        replace: "    return [answers[i] for i in sorted(range(len(trips)), key=lambda i: -trips[i][2])]"

  - id: canals-both-ways
    advice: >-
      A canal leads only from `a` to `b`.
    edits:
      - find: "    for a, b, time in canals:"
        replace: "    for a, b, time in canals + [[b, a, time] for a, b, time in canals]:"
