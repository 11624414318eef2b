# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: waits-for-the-exact-word
    advice: >-
      A suggestion that is not the label's word can still save presses: accept it, and then erase
      or type what differs.
    edits:
      - find: "if offered:"
        replace: "if offered == path[-1]:"

  - id: never-erases
    advice: >-
      It can pay to accept a word that is not a prefix of the label, and erase its end.
    edits:
      - find: "if offered:"
        replace: "if offered and self.length[offered] <= len(path) and path[self.length[offered] - 1] == offered:"

  - id: always-accepts
    advice: >-
      Accepting a word and erasing its end can take more presses than typing, so compare the two.
    edits:
      - find: "presses = min(presses, accepted_after + erased)"
        replace: "presses = accepted_after + erased"
    variants:
      - - find: "presses = min(presses, accepted_after + erased)"
          replace: "presses = accepted_after + erased if presses != accepted_after - 1 else presses"

  - id: accepts-only-once
    advice: >-
      After an Accept and some more typing, another suggestion may save presses again.
    edits:
      - find: "accepted_after = presses + 1"
        replace: "accepted_after = self.length[node] + 1"

  - id: tie-keeps-the-old-word
    advice: >-
      Of the words printed most often, the one printed most recently is suggested.
    edits:
      - find: "self.printed[word] >= "
        replace: "self.printed[word] > "

  - id: latest-word-always-wins
    advice: >-
      The word printed most often is suggested. Being recent only decides a tie.
    edits:
      - find: "self.printed[word] += 1"
        replace: "self.printed[word] = 1"

  - id: suggests-on-an-empty-screen
    advice: >-
      An empty screen has no suggestion, so every label begins with a letter key.
    edits:
      - find: "        for node in path:\n            presses += 1\n"
        replace: "        if self.suggestion[0] and self.suggestion[0] == self.suggestion[path[0]]:\n            offered, accepted_after = self.suggestion[0], 1\n        for node in path:\n            presses += 1\n"
      - find: "        for node in path:\n            if self.printed"
        replace: "        for node in [0, *path]:\n            if self.printed"
