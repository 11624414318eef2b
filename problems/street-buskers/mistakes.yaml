# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: neighbours-never-both-play
    advice: >-
      Buskers on neighbouring squares may both play, as long as each stays within its tolerance.
    edits:
      - find: "= tolerances[square], takings"
        replace: "= 0, takings"

  - id: parent-not-counted
    advice: >-
      A playing parent uses up one of a busker's tolerance, which leaves one less for the children.
    edits:
      - find: "gains[: tolerance - 1]"
        replace: "gains[:tolerance]"

  - id: zero-tolerance-beside-parent
    advice: >-
      A busker with a tolerance of 0 cannot play at all when its parent does.
    edits:
      - find: "if tolerance > 0:"
        replace: "if True:"
    variants:
      - - find: "if tolerance > 0:"
          replace: "if True:"
        - find: "gains[: tolerance - 1]"
          replace: "gains[: max(0, tolerance - 1)]"

  - id: tolerance-always-used-up
    advice: >-
      A tolerance is only an upper bound. Leave a child silent if its subtree earns more that way.
    edits:
      - find: "if gain[child] > 0:"
        replace: "if tolerances[child] > 0:"

  - id: richest-children-first
    advice: >-
      Rank the children by how much more their subtrees earn when they play than when they are
      silent, not by what they earn when they play.
    edits:
      - find: "gains.append(gain[child])"
        replace: "gains.append((takings[child], gain[child]))"
      - find: "gains.sort(reverse=True)"
        replace: "gains = [each for _, each in sorted(gains, reverse=True)]"
    variants:
      - - find: "gains.append(gain[child])"
          replace: "gains.append((gain[child] + silent[child], gain[child]))"
        - find: "gains.sort(reverse=True)"
          replace: "gains = [each for _, each in sorted(gains, reverse=True)]"

  - id: overflows-32-bits
    advice: >-
      The total can reach 2 x 10^14, so the sums and the answer need a 64-bit type.
    edits:
      - find: "print(best[0])"
        replace: "print((best[0] + 2**31) % 2**32 - 2**31)"
