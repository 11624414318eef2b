format: 1
title: Ring Road
track: basics
order: 6
difficulty: medium
minutes: 35
complexity: O(N + Q)
tags: [prefix-sums, overflow]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 3
  memory: 512
input:
  layout: |
    N Q
    toll[N]
    Q lines: S D
  rules: |
    2 <= N <= 200000
    1 <= Q <= 100000
    0 <= toll <= 10^9
    1 <= S <= N
    1 <= D <= 10^6
