format: 1
title: Club Mergers
track: structures
order: 3
difficulty: medium
minutes: 45
complexity: O((N + Q) log(N + Q))
tags: [union-find]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 2
  memory: 512
input:
  layout: |
    N Q
    Q lines: "merge" a b | "leave" a | "ask" a
  rules: |
    1 <= N <= 200000
    1 <= Q <= 200000
    1 <= a, b <= N
