# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: order-from-up
    advice: >-
      A goat considers its cells from the way that it faces, not always from up.
    edits:
      - find: "(goat.facing + turns) % 4 for"
        replace: "turns for"

  - id: kid-gives-birth
    advice: >-
      A kid does not give birth on its first day, so loop only over the goats that were there
      before.
    edits:
      - find: "in list(self.goats)"
        replace: "in self.goats"

  - id: grows-in-place
    advice: >-
      All cells grow at once, so judge a bare cell by the heights from before this phase.
    edits:
      - find: "before = dict(self.grass)"
        replace: "before = self.grass"

  - id: leaves-before-grazing
    advice: >-
      A goat that walks its energy down to 0 still grazes. Goats leave only at night.
    edits:
      - find: "            eaten = min(4, self.grass[goat.cell])"
        replace: "            eaten = min(4, self.grass[goat.cell]) if goat.energy > 0 else 0"

  - id: odd-energy-lost
    advice: >-
      The parent keeps what the kid does not get, which is the larger half of an odd energy.
    edits:
      - find: "goat.energy -= kid.energy"
        replace: "goat.energy //= 2"
