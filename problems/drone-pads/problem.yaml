format: 1
title: Drone Pads
track: search
order: 6
difficulty: hard
minutes: 70
complexity: exponential
tags: [backtracking, pruning]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*, one-in-each, two-in-each]}
limits:
  time: 3
  memory: 512
input:
  layout: |
    N
    R[N]
    C[N]
    N lines: roof[N] joined
  rules: |
    2 <= N <= 8
    0 <= R, C <= 4
    sum(R) == sum(C)
    roof in ".#"
