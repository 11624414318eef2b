# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: alike-gloves-forgotten
    advice: >-
      The box can hold several gloves that are alike, so keep a count for each kind and not a set.
    edits:
      - find: "box[glove] = box.get(glove, 0) + 1\n            held += 1"
        replace: "held += not box.get(glove)\n            box[glove] = 1"
    variants:
      - - find: "box.get(glove, 0) + 1"
          replace: "1"

  - id: same-hands-pair
    advice: >-
      A pair needs one left glove and one right glove.
    edits:
      - find: "hand + pattern, OTHER_HAND[hand] + pattern"
        replace: "pattern, pattern"

  - id: size-at-the-end
    advice: >-
      The box may be fullest before the last glove, so keep the greatest size as you go.
    edits:
      - find: "[pairs, most_held]"
        replace: "[pairs, held]"

  - id: paired-glove-takes-room
    advice: >-
      A glove that finds its mate at once never enters the box.
    edits:
      - find: "            pairs += 1\n"
        replace: "            pairs += 1\n            most_held = max(most_held, held + 1)\n"
