# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: input-order-only
    advice: >-
      The songs may be played in any order, so try the permutations of each subset.
    edits:
      - find: "import permutations"
        replace: "import combinations as permutations"

  - id: gap-backwards
    advice: >-
      gaps[i][j] is the time from song i to song j, which may differ from the way back.
    edits:
      - find: "gaps[before][song]"
        replace: "gaps[song][before]"

  - id: limit-excluded
    advice: >-
      A set that takes exactly the limit still fits.
    edits:
      - find: "<= limit"
        replace: "< limit"

  - id: only-full-sets
    advice: >-
      Score every set list that fits. One more song can take the finale from a better one.
    edits:
      - find: "            if minutes(songs) <= limit:"
        replace: "            others = set(range(len(lengths))) - set(songs)\n            if minutes(songs) <= limit < min([limit + 1, *(minutes((*songs, s)) for s in others)]):"

  - id: finale-is-the-best-song
    advice: >-
      The finale is the song that is played last, and the best song may not fit there.
    edits:
      - find: "+ cheers[songs[-1]]"
        replace: "+ max(cheers[song] for song in songs)"
