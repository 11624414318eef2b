format: 1
title: Rain Tank
track: sequences
order: 5
difficulty: hard
minutes: 65
complexity: O(N log(total use))
tags: [binary-search, greedy]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 3
  memory: 512
function:
  name: solution
  parameters:
    - {name: rain, type: "int[]"}
    - {name: use, type: "int[]"}
    - {name: market, type: string}
    - {name: refills, type: int}
  returns: long
input:
  layout: |
    rain[N]
    use[N]
    market[N] joined
    refills
  rules: |
    1 <= N <= 30000
    0 <= rain <= 10^9
    1 <= use <= 10^9
    market in "M."
    0 <= refills <= 30000
