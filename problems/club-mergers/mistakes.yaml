# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: leaver-takes-others-along
    advice: >-
      Only the one player leaves. If you cut their node out of its tree, those below it go too, so
      leave it in place and give the player a new node.
    edits:
      - find: "    answers = []\n"
        replace: "    answers, number, newest = [], parent.copy(), players\n"
      - find: "(members[other], -other) > (members[club], -club)"
        replace: "(members[other], -number[other]) > (members[club], -number[club])"
      - find: "founded[player] = len(parent)\n            parent.append(founded[player])\n            members.append(1)"
        replace: "newest += 1\n            parent[player], members[player], number[player] = player, 1, newest"
      - find: "{club} "
        replace: "{number[club]} "

  - id: merges-with-itself
    advice: >-
      If both players are in the same club already, its number of members does not change.
    edits:
      - find: "if club != other:"
        replace: "if True:"

  - id: lowest-number-always-kept
    advice: >-
      The club with more members keeps its number. The lower number only decides a tie.
    edits:
      - find: "(members[other], -other) > (members[club], -club)"
        replace: "other < club"

  - id: tie-to-the-first-named
    advice: >-
      When two clubs are equally large, the lower club number is kept, whichever is named first.
    edits:
      - find: "(members[other], -other) > (members[club], -club)"
        replace: "members[other] > members[club]"

  - id: tie-by-player-number
    advice: >-
      A tie goes to the lower number of the two clubs, not of the two players in the request.
    edits:
      - find: "(members[other], -other) > (members[club], -club)"
        replace: "(members[other], -int(words[2])) > (members[club], -player)"

  - id: leavers-count-in-a-merger
    advice: >-
      A merger compares the members that the clubs have now, without those who have left.
    edits:
      - find: "    answers = []\n"
        replace: "    answers, nodes = [], [1] * (players + requests + 1)\n"
      - find: "(members[other], -other) > (members[club], -club)"
        replace: "(nodes[other], -other) > (nodes[club], -club)"
      - find: "parent[other] = club\n"
        replace: "parent[other] = club\n                nodes[club] += nodes[other]\n"

  - id: lone-player-stays
    advice: >-
      A player who is alone and leaves still founds a new club, which takes the next number.
    edits:
      - find: "            members[club] -= 1\n"
        replace: "            if members[club] == 1:\n                continue\n            members[club] -= 1\n"
