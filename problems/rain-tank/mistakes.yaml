# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: refills-on-any-day
    advice: >-
      The lorry comes only on market days, so it may not be there on the day that falls short.
    edits:
      - find: 'if day == "M":'
        replace: "if True:"

  - id: never-refills-ahead
    advice: >-
      When the water would run out on an ordinary day, a refill on an earlier market day may save it.
    edits:
      - find: "if water < 0 or paid > refills:"
        replace: 'if water < 0 or paid > refills or day != "M":'

  - id: use-before-overflow
    advice: >-
      The rain overflows at noon, before the evening's use makes room for it.
    edits:
      - find: "min(capacity, water + fallen) - drawn"
        replace: "min(capacity, water + fallen - drawn)"
      - find: "min(capacity, if_refilled + fallen) - drawn"
        replace: "min(capacity, if_refilled + fallen - drawn)"
    variants:
      - - find: "min(capacity, water + fallen) - drawn"
          replace: "min(capacity, water + fallen - drawn)"
        - find: "min(capacity, if_refilled + fallen) - drawn"
          replace: "min(capacity, if_refilled + fallen - drawn)"
        - find: "low, high = 1,"
          replace: "low, high = max(use),"

  - id: never-overflows
    advice: >-
      The tank never holds more than its capacity, however much it rains.
    edits:
      - find: "min(capacity, water + fallen)"
        replace: "water + fallen"
      - find: "min(capacity, if_refilled + fallen)"
        replace: "if_refilled + fallen"

  - id: refill-always-saves
    advice: >-
      A refill on the latest market day may still not be enough, so check the level again after it.
    edits:
      - find: "if water < 0 or paid > refills:"
        replace: "if paid > refills:"

  - id: search-range-too-small
    advice: >-
      The answer can be as large as the total use, 3 x 10^13, so search that far, in a 64-bit type.
    edits:
      - find: "sum(use)"
        replace: "10**9"
    variants:
      - - find: "sum(use)"
          replace: "2**31 - 1"
      - - find: "sum(use)"
          replace: "10**12"
      - - find: "sum(use)"
          replace: "10**13"
