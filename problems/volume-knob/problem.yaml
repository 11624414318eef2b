format: 1
title: Volume Knob
track: structures
order: 5
difficulty: hard
minutes: 80
complexity: O(N + Q log N)
tags: [segment-tree]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 4
  memory: 512
input:
  layout: |
    N Q C
    turn[N]
    Q lines: "set" i d | "play" l r v
  rules: |
    1 <= N <= 300000
    1 <= Q <= 40000
    1 <= C <= 10^9
    -10^9 <= turn, d <= 10^9
    1 <= i <= N
    1 <= l <= r <= N
    0 <= v <= C
