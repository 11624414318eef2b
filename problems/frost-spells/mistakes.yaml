# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: last-spell-lost
    advice: >-
      A spell that runs to the last night has no warm night to end it, so count it after the loop
      too.
    edits:
      - find: "return [*lengths, length]"
        replace: "return lengths or [0]"
    variants:
      - - find: "for length in lengths)"
          replace: "for length in lengths[:-1])"

  - id: zero-ends-a-spell
    advice: >-
      A night of exactly 0 leaves the spell as it is. Only a night above 0 ends it.
    edits:
      - find: "temperature > 0"
        replace: "temperature >= 0"

  - id: zero-is-frost
    advice: >-
      A night of exactly 0 adds nothing to a spell. Only a night below 0 does.
    edits:
      - find: "temperature < 0"
        replace: "temperature <= 0"

  - id: longer-than-k
    advice: >-
      A spell of exactly K frosty nights is long too.
    edits:
      - find: "length >= least"
        replace: "length > least"
