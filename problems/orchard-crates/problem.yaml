format: 1
title: Orchard Crates
track: sequences
order: 2
difficulty: medium
minutes: 40
complexity: O(N)
tags: [sliding-window, counting]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 2
  memory: 512
function:
  name: solution
  parameters:
    - {name: kinds, type: "int[]"}
    - {name: apples, type: "int[]"}
    - {name: capacity, type: int}
    - {name: crates, type: int}
  returns: long
input:
  layout: |
    kinds[N]
    apples[N]
    capacity
    crates
  rules: |
    1 <= N <= 200000
    1 <= kinds <= 200000
    1 <= apples, capacity, crates <= 10^9
