format: 1
title: Set List
track: search
order: 5
difficulty: medium
minutes: 40
complexity: O(N * N!)
tags: [permutations, subsets, brute-force]
limits:
  time: 3
  memory: 512
function:
  name: solution
  parameters:
    - {name: lengths, type: "int[]"}
    - {name: cheers, type: "int[]"}
    - {name: gaps, type: "int[][]"}
    - {name: limit, type: int}
  returns: int
input:
  layout: |
    lengths[N]
    cheers[N]
    gaps[N][N]
    limit
  rules: |
    1 <= N <= 8
    1 <= lengths <= 100
    1 <= cheers <= 100
    0 <= gaps <= 100
    diagonal(gaps) == 0
    1 <= limit <= 1500
