# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: works-through-the-night
    advice: >-
      A job must begin and end within one day's opening hours, or wait for the next opening.
    edits:
      - find: "earliest_start(ready[job], hours[job], shift) +"
        replace: "ready[job] +"

  - id: last-rule-wins
    advice: >-
      A job waits for the latest time that any of its rules asks for, which need not be that of the
      rule handled last.
    edits:
      - find: "max(ready[follower], ends[job] + wait)"
        replace: "ends[job] + wait"

  - id: closing-time-too-late
    advice: >-
      A job may end exactly at closing time.
    edits:
      - find: "hour + length <= shift"
        replace: "hour + length < shift"
    variants:
      - - find: "hour + length <= shift"
          replace: "hour + length < shift or hour == 0"

  - id: only-the-end-is-checked
    advice: >-
      A job that would end while the site is open may still have begun in the night.
    edits:
      - find: "hour + length <= shift"
        replace: "0 < (ready + length) % DAY <= shift"
    variants:
      - - find: "hour + length <= shift"
          replace: "(ready + length) % DAY <= shift"

  - id: circle-stops-everything
    advice: >-
      A circle stops only the jobs in it and those that wait for them. The others go ahead.
    edits:
      - find: "    return ends"
        replace: "    return [-1] * jobs if -1 in ends else ends"

  - id: first-rule-is-enough
    advice: >-
      A job can be settled only after all of its rules, not when the first of them reaches it.
    edits:
      - find: "            if rules_left[follower] == 0:\n"
        replace: "            if rules_left[follower] >= 0:\n                rules_left[follower] = -1\n"

  - id: repeated-pair-overwritten
    advice: >-
      Several rules may name the same two jobs, and the longest of their waits counts.
    edits:
      - find: "for a, b, wait in rules:"
        replace: "for (a, b), wait in {(a, b): wait for a, b, wait in rules}.items():"
