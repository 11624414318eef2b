# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: recursion-too-deep
    advice: >-
      Only the deep caves crash. A route may be 99,999 passages long, so if you recurse, raise the
      limit or use a stack of your own.
    edits:
      - find: "    stack = [(0, -1)]  # a chamber, and the one before it on its route\n    while stack:\n        chamber, parent = stack.pop()\n"
        replace: "    def visit(chamber, parent):\n"
      - find: "stack.append((child, chamber))"
        replace: "visit(child, chamber)\n    visit(0, -1)"

  - id: first-chamber-is-parent
    advice: >-
      Either of A and B may be nearer to the entrance, so enter a passage at both of its ends.
    edits:
      - find: "        neighbours[b - 1].append(a - 1)\n"
        replace: ""

  - id: smaller-number-is-parent
    advice: >-
      A route may lead to a chamber with a smaller number, so the numbers do not tell which end of
      a passage is nearer to the entrance.
    edits:
      - find: "if child != parent:"
        replace: "if child > chamber:"

  - id: only-the-lowest-point
    advice: >-
      Every drop takes new rope, even to a height at which the tour has been before.
    edits:
      - find: "ropes[chamber] + max(0, heights[chamber] - heights[child])"
        replace: "max(ropes[chamber], heights[0] - heights[child])"

  - id: climbs-take-rope
    advice: >-
      A passage takes rope only if it leads down, as seen from the entrance's side.
    edits:
      - find: "max(0, heights[chamber] - heights[child])"
        replace: "abs(heights[chamber] - heights[child])"
