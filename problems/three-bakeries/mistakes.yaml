# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: unreached-homes-shared
    advice: >-
      A block that no chain reaches buys nothing, although its three distances are equal.
    edits:
      - find: " and nearest < inf"
        replace: ""

  - id: three-way-tie
    advice: >-
      When all three chains are equally near, each sells 2 loaves.
    edits:
      - find: "// steps.count(nearest)"
        replace: "// min(2, steps.count(nearest))"

  - id: one-shop-for-a-chain
    advice: >-
      A chain can have many shops. Put all of them in the queue before the search begins.
    edits:
      - find: "    for cell in queue:"
        replace: "    queue = deque(queue, maxlen=1)\n    queue = deque(queue)\n    for cell in queue:"
    variants:
      - - find: "    for cell in queue:"
          replace: "    queue = deque(list(queue)[:1])\n    for cell in queue:"

  - id: tie-not-passed-on
    advice: >-
      A block behind a tied block is tied too. Compare each chain's own distance for every block.
    edits:
      - find: "    for sign, *steps in zip(cells, *(distances_from(chain, cells, width) for chain in \"ABC\")):\n"
        replace: "    found = [distances_from(chain, cells, width) for chain in \"ABC\"]\n    least = list(map(min, *found))\n    owners = [each.index(min(each)) for each in zip(*found)]\n    for cell in (cell for cell, sign in enumerate(cells) if sign == \".\"):\n        beside = (cell - width, cell + width, cell - 1, cell + 1)\n        chains = {owners[near] for near in beside if least[near] == least[cell] - 1}\n        sign, steps = \".\", [least[cell] if chain in chains else inf for chain in range(3)]\n"
