format: 1
title: Dragon Dance
track: dp
order: 2
difficulty: medium
minutes: 35
complexity: O(R * C)
tags: [dynamic-programming, grid, state]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 2
  memory: 512
function:
  name: solution
  parameters:
    - {name: market, type: "int[][]"}
  returns: int
input:
  layout: |
    market[R][C]
  rules: |
    2 <= R, C <= 500
    -1 <= market <= 1000
    market[0][0] == 0
    market[-1][-1] == 0
