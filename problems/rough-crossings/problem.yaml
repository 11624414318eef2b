format: 1
title: Rough Crossings
track: graphs
order: 3
difficulty: hard
minutes: 60
complexity: O(K (N + M) log(K (N + M)))
tags: [dijkstra, shortest-path, heap]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 3
  memory: 512
input:
  layout: |
    N M K
    rest[N]
    M lines: A B T R
  rules: |
    2 <= N <= 25000
    1 <= M <= 50000
    1 <= K <= 5
    0 <= rest <= 10^9
    1 <= A, B <= N
    A != B
    1 <= T <= 10^9
    0 <= R <= K
