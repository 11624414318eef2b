# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: robots-swap
    advice: >-
      Two robots that face each other cannot pass, although they aim at different cells.
    edits:
      - find: " or aims.get(target) == robot"
        replace: ""

  - id: cannot-follow
    advice: >-
      A robot may enter a cell whose robot is moving away on the same tick.
    edits:
      - find: "aims.get(target) == robot"
        replace: "target in aims"

  - id: queue-half-blocked
    advice: >-
      Being blocked spreads back along the whole queue, so repeat that rule until nothing changes.
    edits:
      - find: "            pending += aiming_at[robot]\n"
        replace: "            blocked.update(aiming_at[robot])\n"
      - find: "        if robot not in blocked:\n"
        replace: "        if True:\n"

  - id: loop-stands-still
    advice: >-
      Robots that follow one another round a closed loop all move, although none has an empty cell
      ahead.
    edits:
      - find: "    blocked = set()\n"
        replace: "    for robot in aims:\n        ahead = robot\n        for _ in aims:\n            ahead = aims.get(ahead)\n        if ahead in aims:\n            pending.append(robot)\n    blocked = set()\n"

  - id: erases-the-follower
    advice: >-
      Write each tick into a fresh grid. Clearing a robot's old cell can erase one that has just entered it.
    edits:
      - find: "    for robot, sign in robots.items():\n"
        replace: "    for robot, sign in sorted(robots.items()):\n        cells[robot[0]][robot[1]] = \".\"\n"
