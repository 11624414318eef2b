format: 1
title: Warm Batteries
track: structures
order: 1
difficulty: easy
minutes: 25
complexity: O(N + M log N)
tags: [heap, tie-breaks]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 2
  memory: 512
function:
  name: solution
  parameters:
    - {name: charges, type: "int[]"}
    - {name: jobs, type: "int[]"}
  returns: "int[]"
input:
  layout: |
    charges[N]
    jobs[M]
  rules: |
    1 <= N <= 250000
    1 <= M <= 60000
    1 <= charges <= 10^9
    1 <= jobs <= 10^9
