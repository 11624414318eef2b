# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: each-shower-dries-alone
    advice: >-
      The drying time is the length of the whole spell, so merge the showers before you add it.
    edits:
      - find: "in merge(showers):"
        replace: "in sorted(showers):"

  - id: touching-showers-apart
    advice: >-
      A shower that begins just as another ends belongs to the same spell.
    edits:
      - find: "start <= spells[-1][1]"
        replace: "start < spells[-1][1]"

  - id: joins-across-a-break
    advice: >-
      Even one minute without rain ends a spell.
    edits:
      - find: "start <= spells[-1][1]"
        replace: "start <= spells[-1][1] + 1"

  - id: inner-shower-ends-the-spell
    advice: >-
      A shower may lie wholly inside a spell, so keep the later of the two ends.
    edits:
      - find: "max(spell_end, end)"
        replace: "end"

  - id: later-spell-dries-the-hay
    advice: >-
      A long spell may keep the hay wet for longer than a short one that comes after it.
    edits:
      - find: "max(wet_until, end + (end - start))"
        replace: "end + (end - start)"

  - id: dries-past-the-season
    advice: >-
      The hay may stay wet beyond T, and the minutes after T do not count.
    edits:
      - find: "max(0, season - wet_until)"
        replace: "season - wet_until"
