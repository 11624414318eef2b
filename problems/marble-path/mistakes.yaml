# Known mistakes, each as a small edit to solutions/marble-path/reference.py.
format: 1
mistakes:
  - id: both-fall-counts
    advice: Check blue before red, because a tilt that drops both marbles loses.
    edits:
      - find: "if next_blue == hole:"
        replace: "if next_blue == hole and next_red != hole:"

  - id: dropped-marble-blocks
    advice: A marble that has dropped is off the board, so the other may follow it into the hole.
    edits:
      - find: " and board[other] != HOLE"
        replace: ""

  - id: pass-through
    advice: The marbles cannot share a cell, so stop the follower one cell behind the leader.
    edits:
      - find: " or blocked_by_other:"
        replace: ":"

  - id: red-must-move
    advice: Keep a tilt that moves only blue, because blue may have to get into place first.
    edits:
      - find: "if next_blue == hole:"
        replace: "if next_blue == hole or next_red == red:"

  - id: limit-9
    advice: A win on the tenth tilt still counts, so search one tilt deeper.
    edits:
      - find: "MAX_TILTS = 10"
        replace: "MAX_TILTS = 9"

  - id: limit-11
    advice: A win on the eleventh tilt is too late, so do not go on from a position ten tilts deep.
    edits:
      - find: "MAX_TILTS = 10"
        replace: "MAX_TILTS = 11"
