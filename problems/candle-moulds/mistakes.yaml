# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: mould-for-every-candle
    advice: >-
      A mould is carved once, however many candles are cast in it.
    edits:
      - find: "max(before_first, before_another)"
        replace: "max(before_first, with_mould[t - cast - carve])"

  - id: one-candle-of-a-design
    advice: >-
      A mould can be used again and again, so a design may give many candles.
    edits:
      - find: "max(before_first, before_another)"
        replace: "before_first"

  - id: casts-without-the-mould
    advice: >-
      A further candle may only extend a plan that has carved its mould. Keep those plans apart
      from the ones that do not use the design.
    edits:
      - find: "max(before_first, before_another)"
        replace: "max(before_first, before_another, best[t - cast])"
    variants:
      - - find: "max(before_first, before_another)"
          replace: "max(before_first, before_another, best[t - cast] if t - cast >= carve + cast else 0)"

  - id: mould-dropped-while-behind
    advice: >-
      A plan that has just paid for a mould may be behind, and overtake only after more candles.
      Keep the best plan with the mould even where one without it earns more.
    edits:
      - find: "max(before_first, before_another)"
        replace: "max(before_first, before_another if before_another >= best[t - cast] else 0)"
    variants:
      - - find: "max(before_first, before_another)"
          replace: "max(before_first, before_another if before_another > best[t - cast] else 0)"

  - id: one-design-only
    advice: >-
      A second design can earn something in the minutes that the first leaves over.
    edits:
      - find: "best[t - cast - carve], with_mould"
        replace: "0, with_mould"

  - id: best-rate-first
    advice: >-
      Filling the time with the design that earns most per minute can lose to another mix. Keep the
      best earnings for every number of minutes.
    edits:
      - find: "    for _ in range(designs):\n"
        replace: |2
              rows = [tuple(map(int, input().split())) for _ in range(designs)]
              earned = 0
              for carve, cast, price in sorted(rows, key=lambda row: -row[2] / row[1]):
                  if carve + cast <= minutes:
                      candles, minutes = divmod(minutes - carve, cast)
                      earned += candles * price
              print(earned)
              return
              for _ in range(designs):

  - id: overflows-32-bits
    advice: >-
      The earnings can be nearly 6 x 10^13, so the table and the answer need a 64-bit type.
    edits:
      - find: "max(before_first, before_another) + price"
        replace: "(max(before_first, before_another) + price + 2**31) % 2**32 - 2**31"
    variants:
      - - find: "print(best[minutes])"
          replace: "print((best[minutes] + 2**31) % 2**32 - 2**31)"
