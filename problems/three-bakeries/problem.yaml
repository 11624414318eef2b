format: 1
title: Three Bakeries
track: search
order: 3
difficulty: medium
minutes: 40
complexity: O(NM)
tags: [bfs, multi-source, grid]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 3
  memory: 512
function:
  name: solution
  parameters:
    - {name: town, type: "string[]"}
  returns: "int[]"
input:
  layout: |
    town[N][M] joined
  rules: |
    1 <= N, M <= 300
    town in ".#ABC"
