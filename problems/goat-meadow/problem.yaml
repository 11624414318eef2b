format: 1
title: Goat Meadow
track: simulation
order: 8
difficulty: hard
minutes: 80
complexity: O(D N^2) for each test
tags: [simulation, grid, multiple-tests]
limits:
  time: 3
  memory: 512
input:
  layout: |
    T
    T times:
      N G D B
      N lines: grass[N]
      G lines: row column facing energy
  rules: |
    1 <= T <= 10
    2 <= N <= 10
    1 <= G <= 10
    G <= N * N
    1 <= D <= 40
    4 <= B <= 30
    0 <= grass <= 9
    1 <= row, column <= N
    distinct(row, column)
    facing in ["U", "R", "D", "L"]
    1 <= energy <= 30
