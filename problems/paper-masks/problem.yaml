format: 1
title: Paper Masks
track: dp
order: 4
difficulty: hard
minutes: 70
complexity: O(limit * N^3)
tags: [dynamic-programming, intervals, strings]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 3
  memory: 512
function:
  name: solution
  parameters:
    - {name: faces, type: string}
    - {name: limit, type: int}
  returns: int
input:
  layout: |
    faces[N] joined
    limit
  rules: |
    1 <= N <= 100
    faces in "a-z"
    1 <= limit <= 10
