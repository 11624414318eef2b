# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: stops-only-at-the-end
    advice: >-
      The knob can stop at 0 or C after any turn, so the sum of a range does not give its result.
    edits:
      - find: "        for node in from_left + from_right[::-1]:\n            volume = apply(self.tree[node], volume)\n"
        replace: "        volume += sum(self.tree[node][0] for node in from_left + from_right)\n        volume = min(max(volume, 0), self.loudest)\n"

  - id: pieces-out-of-order
    advice: >-
      The order of the turns matters, so apply the pieces of a range strictly from left to right.
    edits:
      - find: "from_right[::-1]"
        replace: "from_right"
    variants:
      - - find: "from_right.append(right - 1)"
          replace: "from_left.append(right - 1)"

  - id: limits-cross
    advice: >-
      A large turn can take every starting volume to the same stop. When you join two stretches,
      keep each of the first one's limits within both of the second one's.
    edits:
      - find: "apply(second, low), apply(second, high)"
        replace: "max(low + second[0], second[1]), min(high + second[0], second[2])"
    variants:
      - - find: "apply(second, low), apply(second, high)"
          replace: "max(low + second[0], second[1]), min(high + second[0], second[2])"
        - find: "low if volume < low else high if volume > high else volume"
          replace: "min(max(volume, low), high)"
      - - find: "apply(second, low), apply(second, high)"
          replace: "max(low + second[0], second[1]), min(high + second[0], second[2])"
        - find: "low if volume < low else high if volume > high else volume"
          replace: "max(min(volume, high), low)"

  - id: set-adds-to-the-turn
    advice: >-
      A set replaces the turn. It does not add to the old one.
    edits:
      - find: "tree[node] = (turn, 0, self.loudest)"
        replace: "tree[node] = (tree[node][0] + turn, 0, self.loudest)"

  - id: set-keeps-old-limits
    advice: >-
      A set can change where the knob stops in every stretch that holds the turn, so work out their
      limits again, and not only their sums.
    edits:
      - find: "            node //= 2\n            tree[node] = join(tree[2 * node], tree[2 * node + 1])"
        replace: "            node //= 2\n            tree[node] = (tree[2 * node][0] + tree[2 * node + 1][0], *tree[node][1:])"
