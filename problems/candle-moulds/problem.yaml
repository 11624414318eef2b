format: 1
title: Candle Moulds
track: dp
order: 3
difficulty: medium
minutes: 45
complexity: O(N * T)
tags: [dynamic-programming, knapsack, overflow]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 6
  memory: 512
input:
  layout: |
    N T
    N lines: M C P
  rules: |
    1 <= N <= 18
    1 <= T <= 60000
    1 <= M, C <= 60000
    1 <= P <= 10^9
