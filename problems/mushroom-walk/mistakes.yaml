# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: row-before-column
    advice: >-
      Among equally heavy mushrooms, the rightmost wins. The row matters only within one column.
    edits:
      - find: "cell[1], -cell[0])"
        replace: "-cell[0], cell[1])"

  - id: leftmost-wins
    advice: >-
      Among equally heavy mushrooms, take the one farthest to the right, not to the left.
    edits:
      - find: "cell[1], -cell[0])"
        replace: "-cell[1], -cell[0])"

  - id: direction-order-decides
    advice: >-
      No order of the four directions gives the tie-breaks. Collect all the nearest mushrooms, then
      compare their places.
    edits:
      - find: "(int(wood[cell]), cell[1], -cell[0])"
        replace: "int(wood[cell])"
      - find: "(row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)"
        replace: "(row, column + 1), (row - 1, column), (row + 1, column), (row, column - 1)"

  - id: bridge-one-too-weak
    advice: >-
      A bridge bears a basket of exactly W.
    edits:
      - find: "load <= limit"
        replace: "load < limit"

  - id: start-is-closed
    advice: >-
      The starting cell is an ordinary path, which she can cross again.
    edits:
      - find: "wood[cell] not in barred"
        replace: "wood[cell] not in barred + \"S\""
