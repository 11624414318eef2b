# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: no-ranks-skipped
    advice: >-
      A rank counts the players ahead, so two players in first place are followed by the third.
    edits:
      - find: "    previous = None\n"
        replace: "    previous, rank = None, 0\n"
      - find: "= position, best"
        replace: "= rank + 1, best"

  - id: cut-at-k-players
    advice: >-
      Everyone whose rank is K or better is printed, which can be more than K players.
    edits:
      - find: "rank <= last_rank"
        replace: "position <= last_rank"

  - id: last-attempt-counts
    advice: >-
      Keep each player's best attempt, which need not be the last one.
    edits:
      - find: "name not in best or attempt < best[name]"
        replace: "True"

  - id: quicker-retry-ignored
    advice: >-
      Of two attempts with the same score, the quicker one is the player's best.
    edits:
      - find: "attempt < best[name]"
        replace: "attempt[0] < best[name][0]"

  - id: ties-in-input-order
    advice: >-
      Players of equal rank are printed in dictionary order of their names.
    edits:
      - find: "(best[name], name))"
        replace: "best[name])"

  - id: seconds-as-text
    advice: >-
      Turn the seconds into a number before comparing. As text, 10 comes before 9.
    edits:
      - find: "int(seconds))"
        replace: "seconds)"
