# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: moves-after-turning
    advice: >-
      A blocked F only turns the plough. It does not move it as well.
    edits:
      - find: "            self.facing = (self.facing + 1) % 4\n"
        replace: "            self.facing = (self.facing + 1) % 4\n            down, right = DIRECTIONS[self.facing]\n            if command == \"F\" and self.is_open(self.row + down, self.column + right):\n                self.move_to(self.row + down, self.column + right)\n"

  - id: snow-scooped-twice
    advice: >-
      A cell is clear once its snow has been scooped, so change the yard.
    edits:
      - find: "            self.yard[row][column] = \".\"\n"
        replace: ""

  - id: heap-under-the-plough
    advice: >-
      The heap goes on the cell that the plough has just left, not on the one that it is on.
    edits:
      - find: "self.yard[self.row][self.column] = \"#\""
        replace: "self.yard[row][column] = \"#\""

  - id: bucket-emptied-once
    advice: >-
      The bucket is empty again after a heap, and makes another after every K scoops.
    edits:
      - find: "self.scoops % self.capacity == 0"
        replace: "self.scoops == self.capacity"

  - id: negative-index
    advice: >-
      Test the top and left edges too. In Python, index -1 quietly reads the far side.
    edits:
      - find: "0 <= row < len(self.yard) and 0 <= column <"
        replace: "row < len(self.yard) and column <"
