format: 1
no_answer: "-1"
mistakes:
  - id: no-diagonal-check
    advice: A turn also sweeps the cell diagonal to the pivot, so check that this cell is free too.
    edits:
      - {find: " and is_free(walls, swept)", replace: ""}
    variants:
      - - {find: "is_free(walls, swept)", replace: "(is_flat or is_free(walls, swept))"}
      - - {find: "is_free(walls, swept)", replace: "(not is_flat or is_free(walls, swept))"}

  - id: no-landing-check
    advice: A turn needs two free cells, so check the one it lands on as well as the one it sweeps.
    edits:
      - {find: "is_free(walls, landing) and ", replace: ""}

  - id: one-pivot
    advice: Let the robot turn about either of its cells, which makes four turns from every pose.
    edits:
      - {find: "((first, second), (second, first))", replace: "((first, second),)"}
    variants:
      - - {find: "((first, second), (second, first))", replace: "((second, first),)"}

  - id: turns-one-way
    advice: Try both the clockwise and the anticlockwise turn about each cell.
    edits:
      - find: "if is_free(walls, landing)"
        replace: "if ((pivot == first) == (direction in (DOWN, LEFT))) and is_free(walls, landing)"
    variants:
      - - find: "if is_free(walls, landing)"
          replace: "if ((pivot == first) == (direction in (UP, RIGHT))) and is_free(walls, landing)"

  - id: no-turn-up-left
    advice: A flat robot can also turn upward, and an upright one to the left, so try both sides.
    edits:
      - {find: "for direction in sideways:", replace: "for direction in sideways[1:]:"}

  - id: no-up-left
    advice: The way to the goal may lead away from it first, so also move and turn up and left.
    edits:
      - {find: "in (UP, DOWN, LEFT, RIGHT):", replace: "in (DOWN, RIGHT):"}
      - {find: "for direction in sideways:", replace: "for direction in sideways[1:]:"}
    variants:
      - - {find: "in (UP, DOWN, LEFT, RIGHT):", replace: "in (DOWN, RIGHT):"}

  - id: no-sideways
    advice: The robot slides in all four directions however it lies, not only along its length.
    edits:
      - find: "in (UP, DOWN, LEFT, RIGHT):"
        replace: "in (LEFT, RIGHT) if is_flat else (UP, DOWN):"

  - id: slide-checks-one-cell
    advice: A sideways slide enters two new cells, so check that both are free.
    edits:
      - find: "is_free(walls, step(second, direction)):"
        replace: "(direction in sideways or is_free(walls, step(second, direction))):"
    variants:
      - - find: "is_free(walls, step(first, direction))"
          replace: "(direction in sideways or is_free(walls, step(first, direction)))"

  - id: goal-horizontal-only
    advice: The robot may also arrive upright, so stop as soon as either half is on the goal.
    edits:
      - {find: "if goal in pose:", replace: "if pose == (step(goal, LEFT), goal):"}

  - id: goal-vertical-only
    advice: The robot may also arrive lying flat, so stop as soon as either half is on the goal.
    edits:
      - {find: "if goal in pose:", replace: "if pose == (step(goal, UP), goal):"}

  - id: goal-one-half
    advice: Turns can put either half of the robot in front, so compare both with the goal.
    edits:
      - {find: "(one, other) if one < other else (other, one)", replace: "one, other"}
      - find: "pose_on(pivot, landing)"
        replace: "(pivot, landing) if pivot == first else (landing, pivot)"
      - {find: "if goal in pose:", replace: "if goal == pose[1]:"}
    variants:
      - - {find: "(one, other) if one < other else (other, one)", replace: "one, other"}
        - find: "pose_on(pivot, landing)"
          replace: "(pivot, landing) if pivot == first else (landing, pivot)"
        - {find: "if goal in pose:", replace: "if goal == pose[0]:"}

  - id: goal-ignores-padding
    advice: Padding the board moves the goal too, from (N - 1, N - 1) to (N, N).
    edits:
      - {find: "(len(board), len(board))", replace: "(len(board) - 1, len(board) - 1)"}

  - id: visited-no-orientation
    advice: A flat and an upright robot on the same cell differ, so keep the orientation in visited.
    edits:
      - {find: "seen = {start}", replace: "seen = {start[0]}"}
      - {find: "if reached not in seen:", replace: "if reached[0] not in seen:"}
      - {find: "seen.add(reached)", replace: "seen.add(reached[0])"}
      - {find: "in next_poses(walls, pose):", replace: "in next_poses(walls, pose)[::-1]:"}
    variants:
      - - {find: "seen = {start}", replace: "seen = {start[1]}"}
        - {find: "if reached not in seen:", replace: "if reached[1] not in seen:"}
        - {find: "seen.add(reached)", replace: "seen.add(reached[1])"}
      - - {find: "seen = {start}", replace: "seen = {start[0]}"}
        - {find: "if reached not in seen:", replace: "if reached[0] not in seen:"}
        - {find: "seen.add(reached)", replace: "seen.add(reached[0])"}

  - id: visited-per-cell
    advice: Two cells seen in different poses do not make a seen pose, so mark poses, not cells.
    edits:
      - {find: "seen = {start}", replace: "seen = {(cell, True) for cell in start}"}
      - find: "if reached not in seen:"
        replace: "if not seen >= (marks := {(c, reached[0][0] == reached[1][0]) for c in reached}):"
      - {find: "seen.add(reached)", replace: "seen |= marks"}
    variants:
      - - {find: "seen = {start}", replace: "seen = set(start)"}
        - {find: "if reached not in seen:", replace: "if not seen.issuperset(reached):"}
        - {find: "seen.add(reached)", replace: "seen.update(reached)"}

  - id: depth-first
    advice: Take poses from the front of the queue, or the first arrival need not be the fastest.
    edits:
      - {find: "queue.popleft()", replace: "queue.pop()"}

  - id: negative-index-wraps
    advice: An index of -1 reads the far side of the board, so also refuse rows and columns below 0.
    edits:
      - find: "return walls[row][column] == 0"
        replace: |-
          n = len(walls) - 2
              inside = -n < row <= n and -n < column <= n
              return inside and walls[(row - 1) % n + 1][(column - 1) % n + 1] == 0

  - id: rows-columns-swapped
    advice: Read the board as board[row][column], since the robot starts along the top row.
    edits:
      - {find: "walls[row][column]", replace: "walls[column][row]"}

  - id: counts-the-start
    advice: The starting pose takes no time, so count from 0, or take 1 off the result.
    edits:
      - {find: "deque([(start, 0)])", replace: "deque([(start, 1)])"}

  - id: last-move-not-counted
    advice: The move that reaches the goal takes a second too, so add it before you return.
    edits:
      - find: "seen.add(reached)"
        replace: |-
          if goal in reached:
                              return seconds
                          seen.add(reached)

  - id: never-slides-up
    advice: The way may lead back towards the top row, so try all four slides.
    edits:
      - find: "for direction in (UP, DOWN, LEFT, RIGHT):"
        replace: "for direction in (DOWN, LEFT, RIGHT):"

  - id: no-turn-into-row-or-column-0
    advice: A turn may end in the top row or the left column, so let an index be 0.
    edits:
      - find: "and is_free(walls, swept):"
        replace: "and is_free(walls, swept) and min(landing) > 1:"

  - id: upward-corner-unchecked
    advice: Check the swept corner in every turn, the upward ones included.
    edits:
      - find: "and is_free(walls, swept):"
        replace: "and (direction == UP or is_free(walls, swept)):"
