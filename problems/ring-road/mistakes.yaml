# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: overflows-32-bits
    advice: >-
      A cost can be nearly 10^15, so the sums and the answer need a 64-bit type.
    edits:
      - find: "map(str, costs)"
        replace: "str((cost + 2**31) % 2**32 - 2**31) for cost in costs"

  - id: stops-at-the-last-section
    advice: >-
      What is left after the full laps may run past section N and on from section 1.
    edits:
      - find: "before[start + rest]"
        replace: "before[min(start + rest, sections)]"

  - id: one-refund-only
    advice: >-
      Every full lap earns a refund, not only the first.
    edits:
      - find: "laps * lap_cost"
        replace: "laps * sum_of_tolls - min(laps, 1) * (sum_of_tolls - lap_cost)"
      - find: "    costs = []"
        replace: "    costs, sum_of_tolls = [], sum(tolls)"

  - id: last-lap-not-refunded
    advice: >-
      A trip of exactly N sections has made a full lap, and earns its refund.
    edits:
      - find: "laps, rest = divmod(length, sections)"
        replace: "laps, rest = divmod(length - 1, sections)\n        rest += 1"
