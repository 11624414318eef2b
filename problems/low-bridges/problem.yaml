format: 1
title: Low Bridges
track: graphs
order: 4
difficulty: hard
minutes: 70
complexity: O(N^3 + M + Q log Q)
tags: [floyd-warshall, shortest-path, offline-queries]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 4
  memory: 512
function:
  name: solution
  parameters:
    - {name: bridges, type: "int[]"}
    - {name: canals, type: "int[][]"}
    - {name: trips, type: "int[][]"}
  returns: "int[]"
input:
  layout: |
    bridges[N]
    canals[M]: a b time
    trips[Q]: start goal height
  rules: |
    2 <= N <= 200
    1 <= M <= 40000
    1 <= Q <= 100000
    1 <= bridges, height <= 10^6
    1 <= a, b, start, goal <= N
    a != b
    1 <= time <= 10^6
