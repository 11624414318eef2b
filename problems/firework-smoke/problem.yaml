format: 1
title: Firework Smoke
track: dp
order: 1
difficulty: easy
minutes: 25
complexity: O(N)
tags: [dynamic-programming]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 2
  memory: 512
input:
  layout: |
    N
    brightness[N]
    smoke[N]
  rules: |
    1 <= N <= 200000
    1 <= brightness <= 10000
    0 <= smoke <= 10000
