# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: equal-times-are-empty
    advice: >-
      A shift whose end equals its start lasts 24 hours.
    edits:
      - find: "end <= start"
        replace: "end < start"

  - id: early-start-missed
    advice: >-
      A shift that starts before 06:00 begins in the night.
    edits:
      - find: "[(0, DAWN), "
        replace: "["

  - id: second-evening-missed
    advice: >-
      A long shift that starts after 22:00 can reach 22:00 again on the next day.
    edits:
      - find: ", (DAY + DUSK, 2 * DAY)]"
        replace: "]"

  - id: minutes-not-padded
    advice: >-
      Write the minutes with two digits, as in 1:05.
    edits:
      - find: "{minutes:02}"
        replace: "{minutes}"

  - id: hours-wrap
    advice: >-
      The total is a duration and not a time of day, so its hours can be 24 or more.
    edits:
      - find: "{hours}:"
        replace: "{hours % 24}:"
