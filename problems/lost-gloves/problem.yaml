format: 1
title: Lost Gloves
track: basics
order: 3
difficulty: easy
minutes: 20
complexity: O(N)
tags: [hashing, counting]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 3
  memory: 512
function:
  name: solution
  parameters:
    - {name: patterns, type: "string[]"}
    - {name: hands, type: string}
  returns: "int[]"
input:
  layout: |
    patterns[N]
    hands[N] joined
  rules: |
    1 <= N <= 150000
    patterns in "a-z"
    1 <= len(patterns) <= 8
    hands in "LR"
