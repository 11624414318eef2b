# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: merges-from-the-back
    advice: >-
      Take the threes from the side towards which the tray is tilted. For R and D, that is the end
      of the line.
    edits:
      - find: "slid(row[::-1])[::-1]"
        replace: "slid(slid(row)[::-1], merges=False)[::-1]"
      - find: "def slid(line: list[int])"
        replace: "def slid(line: list[int], merges: bool = True)"
      - find: "else settled(cells)"
        replace: "else settled(cells) if merges else sorted(cells, key=bool, reverse=True)"

  - id: merges-twice-in-a-tilt
    advice: >-
      A jelly that was made in this tilt must wait for the next before it merges.
    edits:
      - find: "done.append(waiting[0] + 1)\n            del waiting[:3]"
        replace: "waiting[:3] = [waiting[0] + 1]"
    variants:
      - - find: "    return done + "
          replace: "    if len(done) < len(stretch) - stretch.count(EMPTY):\n        done = settled(done)\n    return done + "

  - id: one-merge-for-a-run
    advice: >-
      Six equal jellies in a row are two threes, and both merge.
    edits:
      - find: "            done.append(waiting[0] + 1)\n            del waiting[:3]"
        replace: "            run = len(list(next(groupby(waiting))[1]))\n            done += [waiting[0] + 1, *waiting[3:run]]\n            del waiting[:run]"

  - id: whole-run-merges
    advice: >-
      Exactly three jellies merge. A fourth or fifth of the same level stays as it is.
    edits:
      - find: "del waiting[:3]"
        replace: "del waiting[: len(list(next(groupby(waiting))[1]))]"
