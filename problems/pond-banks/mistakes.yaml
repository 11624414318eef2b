# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: counts-sides
    advice: >-
      A land cell counts once in a bank, even if it shares several sides with that pond.
    edits:
      - find: "bank, pending = set(),"
        replace: "bank, pending = [],"
      - find: "bank.add(cell)"
        replace: "bank.append(cell)"

  - id: land-counted-once
    advice: >-
      A land cell can be in the banks of several ponds, so do not mark it as seen for good.
    edits:
      - find: "                    bank.add(cell)\n"
        replace: "                    bank |= {cell} - seen\n                    seen.add(cell)\n"

  - id: corners-join-ponds
    advice: >-
      Water cells that touch only at a corner are not joined by that.
    edits:
      - find: "            for down, right in STEPS:"
        replace: "            for cell in [(row + r, column + c) for r in (-1, 1) for c in (-1, 1)]:\n                if cells.get(cell) == \"~\" and cell not in seen:\n                    seen.add(cell)\n                    pending.append(cell)\n            for down, right in STEPS:"

  - id: sorted-as-text
    advice: >-
      Sort the sizes as numbers. JavaScript's sort() needs a comparison function for that.
    edits:
      - find: "sorted(sizes)"
        replace: "sorted(sizes, key=str)"

  - id: recursion-too-deep
    advice: >-
      A pond can have 10,000 cells. Use a stack of your own, or raise Python's recursion limit.
    edits:
      - find: "        bank, pending = set(), [start]\n        seen.add(start)\n        while pending:\n            row, column = pending.pop()\n"
        replace: "        bank = set()\n        seen.add(start)\n\n        def flood(row: int, column: int) -> None:\n"
      - find: "                    pending.append(cell)\n"
        replace: "                    flood(*cell)\n\n        flood(*start)\n"
