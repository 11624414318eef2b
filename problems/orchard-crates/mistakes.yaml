# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: one-crate-for-each-kind
    advice: >-
      A crate holds only so many apples, so one kind may need several crates.
    edits:
      - find: "(count + capacity - 1) // capacity"
        replace: "min(count, 1)"

  - id: trees-never-share
    advice: >-
      Apples of one kind can share a crate, so round up each kind's total and not each tree's.
    edits:
      - find: "crates_for(before + count) - crates_for(before)"
        replace: "crates_for(count) if count > 0 else -crates_for(-count)"

  - id: extra-crate-when-full
    advice: >-
      A total that fills its crates exactly needs no further crate.
    edits:
      - find: "(count + capacity - 1) // capacity"
        replace: "count // capacity + 1 if count else 0"

  - id: drops-one-tree-only
    advice: >-
      A new tree may push out several, so drop trees until the stretch fits.
    edits:
      - find: "while needed > crates:"
        replace: "if needed > crates:"
    variants:
      - - find: "while needed > crates:"
          replace: "if needed > crates:"
        - find: "best = max(best, picked)"
          replace: "best = max(best, picked) if needed <= crates else best"

  - id: window-never-empty
    advice: >-
      A single tree may need more crates than there are, and then it cannot be picked.
    edits:
      - find: "while needed > crates:"
        replace: "while needed > crates and left < right:"

  - id: overflows-32-bits
    advice: >-
      The answer can be 2 x 10^14, so the totals need a 64-bit type.
    edits:
      - find: "return best"
        replace: "return (best + 2**31) % 2**32 - 2**31"
    variants:
      - - find: "max(best, picked)"
          replace: "max(best, (picked + 2**31) % 2**32 - 2**31)"
