format: 1
title: Street Buskers
track: dp
order: 5
difficulty: hard
minutes: 70
complexity: O(N log N)
tags: [dynamic-programming, tree, sorting, overflow]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 6
  memory: 512
input:
  layout: |
    N
    takings[N]
    tolerance[N]
    N - 1 lines: U V
  rules: |
    2 <= N <= 200000
    1 <= takings <= 10^9
    0 <= tolerance <= N - 1
    1 <= U, V <= N
    tree(N, U, V)
