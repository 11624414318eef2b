# Known mistakes, each as a small edit to solutions/reference.py.
format: 1
mistakes:
  - id: warm-battery-used
    advice: >-
      The battery that was just used misses the next job, even if it still has the most charge.
    edits:
      - find: "        warm = used\n"
        replace: "        if used is not None:\n            heappush(shelf, used)\n"

  - id: tie-to-the-highest-number
    advice: >-
      Of the batteries with the most charge, the one with the lowest number is used.
    edits:
      - find: "(-charge, number) for"
        replace: "(-charge, -number) for"
      - find: "chosen.append(number)"
        replace: "chosen.append(-number)"

  - id: exact-charge-refused
    advice: >-
      A battery with exactly the charge that a job needs can do that job.
    edits:
      - find: ">= need"
        replace: "> need"

  - id: refusal-loses-a-battery
    advice: >-
      A battery that has too little for one job stays on the shelf, and may do a smaller one later.
    edits:
      - find: "            used = None\n"
        replace: "            used = None\n            if shelf:\n                heappop(shelf)\n"

  - id: stays-warm-through-a-refusal
    advice: >-
      The warm battery goes back on the shelf after the next job, even if that job is turned down.
    edits:
      - find: "            chosen.append(-1)\n"
        replace: "            chosen.append(-1)\n            continue\n"
