format: 1
title: Lift Bank
track: simulation
order: 7
difficulty: medium
minutes: 50
complexity: O(QK)
tags: [simulation, tie-breaks]
limits:
  time: 2
  memory: 512
input:
  layout: |
    K Q W
    Q lines: T A B
  rules: |
    1 <= K <= 10
    1 <= Q <= 1000
    0 <= W <= 100
    0 <= T <= 100000
    sorted(T)
    1 <= A, B <= 50
    A != B
