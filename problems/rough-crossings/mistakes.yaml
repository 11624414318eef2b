# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: one-time-for-each-island
    advice: >-
      A later arrival with less sickness may be the one that can go on, so keep a time for each
      pair of an island and a sickness.
    edits:
      - find: "[[math.inf] * len(rests) for _ in range(limit + 1)]"
        replace: "[[math.inf] * len(rests)] * (limit + 1)"
      - find: "        if rests[island]:\n            reach(time + rests[island], island, 0)\n"
        replace: ""
      - find: "            if after <= limit:\n"
        replace: "            if rests[island]:\n                reach(time + rests[island] + crossing, other, roughness)\n            if after <= limit:\n"

  - id: final-when-pushed
    advice: >-
      The first way found to an island and a sickness need not be the quickest. A time is final
      only when it leaves the heap.
    edits:
      - find: "if time < best[sickness][island]:"
        replace: "if best[sickness][island] == math.inf:"

  - id: sickness-below-zero
    advice: >-
      A calm crossing leaves a sickness of 0 at 0. It does not save anything up for later.
    edits:
      - find: "max(0, sickness - 1)"
        replace: "max(-limit, sickness - 1)"
      - find: "range(limit + 1)"
        replace: "range(2 * limit + 1)"

  - id: calm-crossing-cures
    advice: >-
      A calm crossing lowers the sickness by only 1.
    edits:
      - find: "max(0, sickness - 1)"
        replace: "0"

  - id: rests-only-when-she-must
    advice: >-
      A rest may pay even when she could bear every crossing from that island, because a later inn
      may be slower or missing.
    edits:
      - find: "if rests[island]:"
        replace: "if rests[island] and any(sickness + r > limit for _, _, r in routes[island]):"

  - id: routes-one-way
    advice: >-
      Every route runs in both directions.
    edits:
      - find: "        routes[b - 1].append((a - 1, crossing, roughness))\n"
        replace: ""

  - id: overflows-32-bits
    advice: >-
      The least time can pass 32 bits, so the times need a 64-bit type, and the value for "not
      reached" must be larger than any of them.
    edits:
      - find: "            return time\n"
        replace: "            return (time + 2**31) % 2**32 - 2**31\n"
    variants:
      - - find: "[math.inf]"
          replace: "[2**31 - 1]"
      - - find: "[math.inf]"
          replace: "[10**9]"
