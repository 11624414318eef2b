format: 1
title: Wet Hay
track: sequences
order: 4
difficulty: medium
minutes: 35
complexity: O(N log N)
tags: [intervals, sorting]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 3
  memory: 512
input:
  layout: |
    N T
    N lines: S E
  rules: |
    1 <= N <= 200000
    1 <= T <= 10^9
    0 <= S < E <= T
