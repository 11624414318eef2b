# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: limit-ignored
    advice: >-
      A mask that is kept for later takes up one of the `limit` places. Make the room that is left
      a part of the state.
    edits:
      - find: "again, room - 1)"
        replace: "again, room)"

  - id: one-mask-too-many
    advice: >-
      The mask that is showing counts towards the limit, as well as those under it.
    edits:
      - find: "len(faces), limit)"
        replace: "len(faces), limit + 1)"

  - id: nearest-scene-only
    advice: >-
      A kept mask need not come back at the next scene with its face. That scene may get a new
      mask, so try every later scene with the face.
    edits:
      - find: "fewest(again, end, room))\n"
        replace: "fewest(again, end, room))\n                break\n"

  - id: kept-mask-counted-again
    advice: >-
      Only the scenes played on top of a kept mask have less room. From the scene that shows it
      again, the room is what it was.
    edits:
      - find: "fewest(again, end, room)"
        replace: "fewest(again, end, room - (again > start + 1))"

  - id: tears-down-whenever-it-can
    advice: >-
      Tearing down to a mask that is already worn destroys those above it, which may cost more than
      a new mask. No choice can be made without looking at the later scenes.
    edits:
      - find: "    return fewest(0, len(faces), limit)"
        replace: |2-
              worn, used = "", 0
              for face in faces:
                  if face in worn:
                      worn = worn[: worn.index(face) + 1]
                  else:
                      worn, used = worn[: limit - 1] + face, used + 1
              return used

  - id: repeated-face-needs-room
    advice: >-
      Two scenes in a row with one face share a mask, even when there is no room for another.
    edits:
      - find: "        if start == end:\n"
        replace: "        if start == end and room > 0:\n"
