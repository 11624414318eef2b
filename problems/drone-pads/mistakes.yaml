# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: needs-two-chimneys
    advice: >-
      One chimney at the corner is enough to screen two pads.
    edits:
      - find: "roof[row][side] != \"#\" and roof[row - 1][column] != \"#\""
        replace: "(roof[row][side] != \"#\" or roof[row - 1][column] != \"#\")"

  - id: one-screening-cell-tested
    advice: >-
      The chimney that screens two pads may be in either of the two other cells at their corner.
    edits:
      - find: " and roof[row - 1][column] != \"#\""
        replace: ""
    variants:
      - - find: " and roof[row][side] != \"#\""
          replace: ""

  - id: one-corner-tested
    advice: >-
      A pad has two corners in the row above it, up-left and up-right.
    edits:
      - find: "(column - 1, column + 1)"
        replace: "(column - 1,)"
    variants:
      - - find: "(column - 1, column + 1)"
          replace: "(column + 1,)"

  - id: stacked-pads
    advice: >-
      Pads in neighbouring rows must not be in the same column.
    edits:
      - find: "return column in above"
        replace: "return False"
      - find: "max(needed) <= (len(roof) - row + 1) // 2"
        replace: "True"

  - id: no-pads-no-plan
    advice: >-
      If every count is 0, the bare roof is the one plan.
    edits:
      - find: "found = list(plans(roof, row_counts, column_counts))"
        replace: "found = list(plans(roof, row_counts, column_counts)) if any(row_counts) else []"
