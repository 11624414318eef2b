# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: planks-join
    advice: >-
      Find the planks once, at the start. Two with the same letter that land side by side are still
      two.
    edits:
      - find: "        planks = not_shipped(rack, resting)\n"
        replace: "        resting = planks_in(rack)\n        planks = not_shipped(rack, resting)\n"

  - id: ships-only-once
    advice: >-
      After shipping, planks fall again and may fill another row, so repeat until nothing is
      shipped.
    edits:
      - find: "        if planks == resting:\n            return rack"
        replace: "        return settle(rack, planks)[0]"

  - id: ships-before-falling
    advice: >-
      The planks fall first. A row that is full in the input may fall apart before it is shipped.
    edits:
      - find: "planks = planks_in(rack)"
        replace: "planks = not_shipped(rack, planks_in(rack))"

  - id: pegs-are-shipped
    advice: >-
      Shipping takes only the planks of a row. Its pegs stay.
    edits:
      - find: "        if planks == resting:\n"
        replace: "        has_pegs = any(\".\" not in cells and \"#\" in cells for cells in rack)\n        rack = [cells if \".\" in cells else \".\" * len(cells) for cells in rack]\n        if planks == resting and not has_pegs:\n"

  - id: one-row-at-a-time
    advice: >-
      All the full rows are shipped at the same time, before anything falls again.
    edits:
      - find: "    return [plank for plank in planks if \".\" in rack[plank.row]]"
        replace: "    full = [plank.row for plank in planks if \".\" not in rack[plank.row]]\n    return [plank for plank in planks if plank.row != max(full, default=-1)]"
