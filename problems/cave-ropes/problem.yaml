format: 1
title: Cave Ropes
track: graphs
order: 1
difficulty: easy
minutes: 25
complexity: O(N)
tags: [tree, dfs]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 3
  memory: 512
input:
  layout: |
    N
    height[N]
    N - 1 lines: A B
  rules: |
    2 <= N <= 100000
    0 <= height <= 10000
    1 <= A, B <= N
    tree(N, A, B)
