format: 1
title: Snowplough
track: simulation
order: 1
difficulty: easy
minutes: 25
complexity: O(NM + commands)
tags: [simulation, grid]
limits:
  time: 2
  memory: 512
input:
  layout: |
    N M K
    N lines: yard[M] joined
    commands
  rules: |
    1 <= N, M <= 30
    1 <= K <= 10
    yard in ".*#P"
    count(yard, "P") == 1
    commands in "FLR"
    1 <= len(commands) <= 1000
