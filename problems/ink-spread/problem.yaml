format: 1
title: Ink Spread
track: simulation
order: 5
difficulty: medium
minutes: 40
complexity: O(TNM)
tags: [simulation, diffusion]
limits:
  time: 2
  memory: 512
input:
  layout: |
    N M T
    N lines: sheet[M]
  rules: |
    1 <= N, M <= 20
    1 <= T <= 100
    -1 <= sheet <= 1000
