# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: negative-turns-skipped
    advice: >-
      In C++, Java and JavaScript the remainder of a negative number is negative, so add 4 and take
      it again.
    edits:
      - find: "range(quarters % 4)"
        replace: "range(max(quarters, 0) % 4)"

  - id: negative-turns-clockwise
    advice: >-
      A negative number of quarter turns goes anticlockwise: -1 is the same as 3.
    edits:
      - find: "range(quarters % 4)"
        replace: "range(abs(quarters) % 4)"

  - id: single-tile-skipped
    advice: >-
      A block of one tile stays in its place, but its arrow still turns.
    edits:
      - find: "    for _ in range("
        replace: "    if size == 1:\n        return\n    for _ in range("

  - id: corner-swapped
    advice: >-
      After the turn, still add the block's top to the row and its left to the column.
    edits:
      - find: "tiles[top + j][left + size - 1 - i]"
        replace: "tiles[left + j][top + size - 1 - i]"
