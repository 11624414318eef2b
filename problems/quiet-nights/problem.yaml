format: 1
title: Quiet Nights
track: graphs
order: 2
difficulty: medium
minutes: 45
complexity: O(N + M)
tags: [topological-sort, dag]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 3
  memory: 512
function:
  name: solution
  parameters:
    - {name: shift, type: int}
    - {name: hours, type: "int[]"}
    - {name: rules, type: "int[][]"}
  returns: "int[]"
input:
  layout: |
    shift
    hours[N]
    rules[M]: a b wait
  rules: |
    1 <= shift <= 23
    2 <= N <= 120000
    1 <= M <= 150000
    1 <= hours <= shift
    1 <= a, b <= N
    a != b
    0 <= wait <= 1000
