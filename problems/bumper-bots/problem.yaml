format: 1
title: Bumper Bots
track: simulation
order: 6
difficulty: medium
minutes: 50
complexity: O(TNM)
tags: [simulation, simultaneous-moves]
limits:
  time: 2
  memory: 512
function:
  name: solution
  parameters:
    - {name: arena, type: "string[]"}
    - {name: ticks, type: int}
  returns: "string[]"
input:
  layout: |
    arena[N][M] joined
    ticks
  rules: |
    1 <= N, M <= 15
    arena in ".#^>v<"
    1 <= ticks <= 100
