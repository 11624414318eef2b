# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: erases-the-page-below
    advice: >-
      An erase in an empty draft does nothing. It must not take a letter from the page below.
    edits:
      - find: "len(letters) > page_start"
        replace: "letters"

  - id: open-drafts-kept
    advice: >-
      Drafts that are still open after the last key are thrown away.
    edits:
      - find: "    if starts:\n        del letters[starts[0] :]\n"
        replace: ""

  - id: one-open-draft-dropped
    advice: >-
      Several drafts may be open at the end, and all of them are thrown away.
    edits:
      - find: "starts[0] :"
        replace: "starts[-1] :"

  - id: pops-an-empty-stack
    advice: >-
      A draft may be closed when none is open, so check the stack before you pop it.
    edits:
      - find: "            if starts:\n"
        replace: "            if True:\n"

  - id: discards-every-draft
    advice: >-
      Throwing a draft away closes only the current one. Those around it stay open.
    edits:
      - find: "del letters[start:]"
        replace: |-
          del letters[(starts[0] if starts else start) :]
                              starts.clear()
