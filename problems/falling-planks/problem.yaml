format: 1
title: Falling Planks
track: simulation
order: 4
difficulty: medium
minutes: 45
complexity: O(N^2 M^2)
tags: [simulation, gravity]
limits:
  time: 2
  memory: 512
function:
  name: solution
  parameters:
    - {name: rack, type: "string[]"}
  returns: "string[]"
input:
  layout: |
    rack[N][M] joined
  rules: |
    1 <= N, M <= 30
    rack in ".#a-z"
