# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: cells-not-states
    advice: >-
      Mark a cell as seen for hops and for leaps separately. The frog may need to land on it once
      for each.
    edits:
      - find: "seen, queue = {start}"
        replace: "seen, queue = {start[:2]}"
      - find: "if state not in seen:\n                seen.add(state)"
        replace: "if state[:2] not in seen:\n                seen.add(state[:2])"

  - id: leaps-over-trees
    advice: >-
      A leap may pass over water, but not over a tree.
    edits:
      - find: "            if marsh[row + down][column + right] == \"#\":\n                continue\n"
        replace: ""

  - id: passing-over-counts
    advice: >-
      The frog must land on its goal. A leap over it is not enough.
    edits:
      - find: "            state = r, c,"
        replace: "            if marsh[row + down][column + right] == \"G\":\n                return moves + 1\n            state = r, c,"

  - id: start-is-not-ground
    advice: >-
      The start is ground like any other cell, and the frog may land on it again.
    edits:
      - find: "in \"~#\""
        replace: "in \"~#S\""
