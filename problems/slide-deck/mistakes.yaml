# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: moves-not-undone
    advice: >-
      An undo takes back the latest edit, which may be a move as well as a deletion.
    edits:
      - find: "edits.append((slide, deck.before[slide]))\n                deck.put_after"
        replace: "deck.put_after"

  - id: move-in-place-is-an-edit
    advice: >-
      A move to where the slide already is does not count as an edit, so no undo is spent on it.
    edits:
      - find: "target not in (slide, deck.before[slide])"
        replace: "target != slide"

  - id: missing-slide-is-an-edit
    advice: >-
      A command that names a slide which is not in the deck is no edit, so no undo is spent on it.
    edits:
      - find: "        elif edits:\n            deck.put_after(*edits.pop())"
        replace: "        elif edits and (edit := edits.pop()):\n            deck.put_after(*edit)"
      - find: "        elif words[0] == \"delete\":"
        replace: "            elif not both_there:\n                edits.append(())\n        elif words[0] == \"delete\":"
      - find: "                deck.take_out(slide)\n"
        replace: "                deck.take_out(slide)\n            else:\n                edits.append(())\n"

  - id: deleted-slide-moved
    advice: >-
      A move of a slide that is not in the deck is ignored. Only an undo brings a slide back.
    edits:
      - find: "deck.holds(slide) and deck.holds(target)"
        replace: "slide <= n and deck.holds(target)"
      - find: "(slide, deck.before[slide]):"
        replace: "(slide, deck.before[slide] if deck.holds(slide) else -1):"
      - find: "edits.append((slide, deck.before[slide]))\n                deck.put_after"
        replace: "edits.append((slide, deck.before[slide] if deck.holds(slide) else -1))\n                deck.put_after"
      - find: "deck.put_after(*edits.pop())"
        replace: "slide, left = edits.pop()\n            deck.take_out(slide) if left < 0 else deck.put_after(slide, left)"

  - id: restored-slide-still-ignored
    advice: >-
      Once its deletion is undone, a slide is in the deck again, and commands that name it count.
    edits:
      - find: "    deck = Deck(n)\n"
        replace: "    deck, deleted = Deck(n), set()\n"
      - find: "        if words[0] == \"move\":"
        replace: "        if deleted.intersection(words):\n            continue\n        if words[0] == \"move\":"
      - find: "                deck.take_out(slide)\n"
        replace: "                deck.take_out(slide)\n                deleted.add(words[1])\n"

  - id: one-undo-only
    advice: >-
      Each undo in a row takes back one more edit, so keep every edit and not only the last.
    edits:
      - find: "deck.put_after(*edits.pop())"
        replace: "deck.put_after(*edits.pop())\n            edits.clear()"
