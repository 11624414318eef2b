# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: one-notice-at-a-time
    advice: >-
      When both stalls put up a notice on one day, take in both before you compare the prices.
    edits:
      - find: "        if days_b[b + 1] == today:"
        replace: "        elif days_b[b + 1] == today:"
    variants:
      - - find: "if days_a[a + 1] == today:"
          replace: "if days_a[a + 1] == today != days_b[b + 1]:"

  - id: ties-go-to-a
    advice: >-
      When the prices are equal, the cook goes where she bought the day before, which may be B.
    edits:
      - find: "if prices_a[a] < prices_b[b]:"
        replace: "if prices_a[a] <= prices_b[b]:"

  - id: stops-with-one-list
    advice: >-
      After one stall's last notice, the other's later notices still count.
    edits:
      - find: "        visits[stall] +="
        replace: "        if a + 1 == count_a or b + 1 == count_b:\n            next_day = last_day + 1\n        visits[stall] +="

  - id: overflows-32-bits
    advice: >-
      A count can be as large as 10^12, so it needs a 64-bit type.
    edits:
      - find: 'visits["A"], visits["B"]'
        replace: "*((count + 2**31) % 2**32 - 2**31 for count in visits.values())"
