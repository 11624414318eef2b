# Known mistakes, each as a small edit to solutions/treasure/reference.py.
# Different dialogues can fail the same cases, so the advice does not assume one cause.
format: 1
mistakes:
  - id: one-dig-short
    advice: >-
      You fail just the cases on which halving can take all ten digs. Check that you do not stop
      after nine, and that no dig is wasted, such as a first one in a corner.
    edits:
      - find: "while True:"
        replace: "for _ in range(1, 10):"
    variants:
      - - find: "    while True:\n"
          replace: "    if dig(1, 1) == \"HERE\":\n        return\n    while True:\n"

  - id: steps-rounded-down
    advice: >-
      If you move by steps that are halved and rounded down, they can add up to too little to reach
      the edge in time. Keep the range that is still possible, and dig in its middle.
    edits:
      - find: "    while True:\n        row, col = rows[(len(rows) - 1) // 2], cols[(len(cols) - 1) // 2]\n"
        replace: "    row = down = (height + 1) // 2\n    col = across = (width + 1) // 2\n    while True:\n"
      - find: "rows = narrow(rows, row, \"N\" in answer, \"S\" in answer)"
        replace: "down = max(1, down // 2)\n        row += down * ((\"S\" in answer) - (\"N\" in answer))"
      - find: "cols = narrow(cols, col, \"W\" in answer, \"E\" in answer)"
        replace: "across = max(1, across // 2)\n        col += across * ((\"E\" in answer) - (\"W\" in answer))"

  - id: digs-counted-by-log
    advice: >-
      With k digs, halving covers a side of only 2^k - 1 cells, so a side of 1 takes one dig and a
      side of 2 can take two. If you count your digs, go on until the answer is HERE instead.
    edits:
      - find: "while True:"
        replace: "for _ in range((max(height, width) - 1).bit_length()):"

  - id: one-axis-at-a-time
    advice: >-
      A diagonal answer narrows both the rows and the columns. If you search for one and then the
      other, ten digs are too few.
    edits:
      - find: "        cols = narrow("
        replace: "        if answer in (\"W\", \"E\"):\n            cols = narrow("

  - id: last-cell-not-dug
    advice: >-
      Check that you still dig when only one cell is left, since only HERE wins.
    edits:
      - find: "while True:"
        replace: "while len(rows) > 1 or len(cols) > 1:"

  - id: dug-line-kept
    advice: >-
      Check that S and E rule out the row or column just dug too. Otherwise a middle that rounds
      down stays where it is when two are left.
    edits:
      - find: "range(tried + 1, span.stop)"
        replace: "range(tried, span.stop)"
