# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: never-two-in-a-row
    advice: >-
      Two rockets in a row may both be fired. The smoke only lowers the second one's score.
    edits:
      - find: "max(skipped, fired - smoke_before) + brightness"
        replace: "skipped + brightness"

  - id: fires-whenever-it-gains
    advice: >-
      A rocket that scores something now can cost the next one more. Keep the best total both for
      firing it and for skipping it.
    edits:
      - find: "        fired, skipped = if_fired, if_skipped\n"
        replace: |2
                  fires = if_fired > if_skipped
                  fired, skipped = (if_fired, -(10**10)) if fires else (-(10**10), if_skipped)
      - find: "brightnesses[0], 0"
        replace: "brightnesses[0], -(10**10)"

  - id: last-rocket-always-fired
    advice: >-
      The best show may skip the last rocket, so take the better of both endings.
    edits:
      - find: "print(max(fired, skipped))"
        replace: "print(fired)"

  - id: first-rocket-always-fired
    advice: >-
      The best show may skip the first rocket.
    edits:
      - find: "brightnesses[0], 0"
        replace: "brightnesses[0], -(10**10)"

  - id: never-skips-two
    advice: >-
      The best show may skip two rockets in a row, so a skip can follow a skip.
    edits:
      - find: "if_skipped = max(skipped, fired)"
        replace: "if_skipped = fired"
