# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: rains-once-on-its-path
    advice: >-
      A plot gets a cloud's rain once for every hour that it is covered, not once in all.
    edits:
      - find: "        note_corner(wind, top, left, hours, rain)\n"
        replace: "        bottom += STEPS[wind][0] * (hours - 1)\n        right += STEPS[wind][1] * (hours - 1)\n        hours = 1\n        note_corner(wind, top, left, hours, rain)\n"

  - id: ends-at-the-edge
    advice: >-
      When a cloud begins to leave the farm, the part that is still over it goes on raining.
    edits:
      - find: "        note_corner(wind, top, left, hours, rain)\n"
        replace: "        hours = min(hours, width - right if wind == 'E' else height - bottom)\n        note_corner(wind, top, left, hours, rain)\n"

  - id: end-moved-onto-the-edge
    advice: >-
      The last row and column lose rain if the end of a run that leaves the farm is moved onto them.
    edits:
      - find: "        if end_row < height and end_column < width:"
        replace: "        end_row, end_column = min(end_row, height - 1), min(end_column, width - 1)\n        if row < height and column < width:"

  - id: marks-overwrite
    advice: >-
      Several clouds may have a corner in one place, so add to a cell instead of setting it.
    edits:
      - find: "[column] += amount"
        replace: "[column] = amount"
      - find: "[end_column] -= amount"
        replace: "[end_column] = -amount"

  - id: overflows-32-bits
    advice: >-
      A plot can end with about 10^15, so the sums and the answer need a 64-bit type.
    edits:
      - find: "[a + b for"
        replace: "[(a + b + 2**31) % 2**32 - 2**31 for"
