format: 1
title: Mushroom Walk
track: search
order: 4
difficulty: medium
minutes: 50
complexity: O((NM)^2)
tags: [bfs, tie-breaks, simulation]
limits:
  time: 2
  memory: 512
input:
  layout: |
    N M W
    N lines: wood[M] joined
  rules: |
    1 <= N, M <= 20
    0 <= W <= 1000
    wood in ".#=S1-9"
    count(wood, "S") == 1
