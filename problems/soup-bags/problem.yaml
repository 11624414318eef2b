format: 1
title: Soup Bags
track: sequences
order: 3
difficulty: medium
minutes: 40
complexity: O((N + M) log(N + M))
tags: [greedy, sorting]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 2
  memory: 512
function:
  name: solution
  parameters:
    - {name: soups, type: "int[]"}
    - {name: salads, type: "int[]"}
    - {name: limit, type: int}
  returns: int
input:
  layout: |
    soups[N]
    salads[M]
    limit
  rules: |
    1 <= N, M <= 200000
    1 <= limit <= 10^9
    1 <= soups, salads <= limit
