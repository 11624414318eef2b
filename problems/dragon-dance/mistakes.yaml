# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: every-square-cheers
    advice: >-
      A crowd cheers only if the dragon turns on its square, not when it goes straight through.
    edits:
      - find: "max(across, down + crowd)"
        replace: "max(across, down) + crowd"
      - find: "max(down, across + crowd)"
        replace: "max(down, across) + crowd"

  - id: one-best-for-a-square
    advice: >-
      The way into a square with fewer cheers may be the one that turns there. Keep a best total
      for each of the two directions.
    edits:
      - find: "= from_left, from_above[c]\n"
        replace: |
          = from_left, from_above[c]
                          across, down = (across, NO_ROUTE) if across >= down else (NO_ROUTE, down)
    variants:
      - - find: "= from_left, from_above[c]\n"
          replace: |
            = from_left, from_above[c]
                            across, down = (across, NO_ROUTE) if across > down else (NO_ROUTE, down)

  - id: no-route-earns-cheers
    advice: >-
      Never add cheers to a way into a square that no route takes. A mark of 0 or -1 for "no route"
      looks like a real total once a crowd is added to it.
    edits:
      - find: "NO_ROUTE = -1_000_000_000"
        replace: "NO_ROUTE = -1"
    variants:
      - - find: "NO_ROUTE = -1_000_000_000"
          replace: "NO_ROUTE = 0"

  - id: no-route-mark-outgrown
    advice: >-
      The crowds on a long way can add up to nearly a million, and lift a mark for "no route" above
      0. Use a mark such as -10^9, or add nothing to it.
    edits:
      - find: "NO_ROUTE = -1_000_000_000"
        replace: "NO_ROUTE = -99_999"
    variants:
      - - find: "NO_ROUTE = -1_000_000_000"
          replace: "NO_ROUTE = -100_000"

  - id: edge-runs-past-a-stall
    advice: >-
      In the first row and the first column, no square beyond a stall can be reached.
    edits:
      - find: "                from_left = from_above[c] = NO_ROUTE\n"
        replace: |2
                          from_left = 0 if row is market[0] else NO_ROUTE
                          from_above[c] = 0 if c == 0 else NO_ROUTE

  - id: no-cheers-taken-for-no-route
    advice: >-
      A route that earns no cheers is still a route. Return 0 for it, and -1 only if there is none.
    edits:
      - find: "best >= 0"
        replace: "best > 0"
