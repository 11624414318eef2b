# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: updates-in-place
    advice: >-
      All cells act at once, so read the amounts from a copy that this second does not change.
    edits:
      - find: "new, flowing = dict(ink), set()"
        replace: "new, flowing = ink, set()"

  - id: gives-to-equals
    advice: >-
      Only a neighbour with strictly fewer drops is given any.
    edits:
      - find: "ink[cell] < drops"
        replace: "ink[cell] <= drops"

  - id: nothing-counts-as-giving
    advice: >-
      A share of 0 drops is neither given nor received, so it does not keep a cell from drying.
    edits:
      - find: "share > 0"
        replace: "share >= 0"

  - id: unchanged-cell-dries
    advice: >-
      A cell that gives as much as it receives is unchanged, but it does not dry. Mark the cells
      between which ink moves.
    edits:
      - find: "cell not in flowing and"
        replace: "new[cell] == ink[cell] and"

  - id: dries-below-zero
    advice: >-
      A cell with no ink has nothing to lose.
    edits:
      - find: " and new[cell] > 0"
        replace: ""
