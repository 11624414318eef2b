format: 1
title: Slide Deck
track: structures
order: 2
difficulty: medium
minutes: 45
complexity: O(n + M)
tags: [linked-list, undo, stack]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 2
  memory: 512
function:
  name: solution
  parameters:
    - {name: n, type: int}
    - {name: commands, type: "string[]"}
  returns: "int[]"
input:
  layout: |
    n
    commands[M]
  rules: |
    1 <= n <= 300000
    1 <= M <= 80000
    commands in pattern("move [1-9]\d{0,5} (0|[1-9]\d{0,5})|delete [1-9]\d{0,5}|undo")
