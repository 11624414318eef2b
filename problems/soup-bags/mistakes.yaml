# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: two-soups-share
    advice: >-
      Two soups can never share a bag, however light they are.
    edits:
      - find: "deque(sorted(soups)), deque(sorted(salads))"
        replace: "deque(), deque(sorted(soups + salads))"

  - id: lightest-partner
    advice: >-
      A salad should take a soup if one fits, even when another salad is lighter. The soups that
      are left over cannot share bags.
    edits:
      - find: "choices = [soups_left, salads_left]"
        replace: "choices = sorted([soups_left, salads_left], key=lambda t: t[0] if t else 0)"
    variants:
      - - find: "choices = [soups_left, salads_left]"
          replace: "choices = sorted([salads_left, soups_left], key=lambda t: t[0] if t else 0)"

  - id: soups-take-the-lightest-salads
    advice: >-
      A light soup may be the only partner for a heavy salad, so do not spend it on a light one.
    edits:
      - find: "if soups_left and soups_left[-1] > salads_left[-1]:"
        replace: "if soups_left:"

  - id: salads-never-share
    advice: >-
      Two salads can share a bag too.
    edits:
      - find: "choices = [soups_left, salads_left]"
        replace: "choices = [soups_left]"

  - id: limit-not-allowed
    advice: >-
      The tubs in a bag may weigh exactly the limit.
    edits:
      - find: "tubs[0] <= room"
        replace: "tubs[0] < room"
