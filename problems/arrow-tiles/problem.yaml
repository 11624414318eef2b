format: 1
title: Arrow Tiles
track: simulation
order: 2
difficulty: easy
minutes: 30
complexity: O(Q * size^2)
tags: [simulation, rotation]
limits:
  time: 2
  memory: 512
function:
  name: solution
  parameters:
    - {name: wall, type: "string[]"}
    - {name: turns, type: "int[][]"}
  returns: "string[]"
input:
  layout: |
    wall[N][M] joined
    turns[Q]: row column size quarters
  rules: |
    1 <= N, M <= 30
    1 <= Q <= 100
    wall in ".^>v<"
    0 <= row <= N - 1
    0 <= column <= M - 1
    1 <= size <= 30
    row + size <= N
    column + size <= M
    -10^9 <= quarters <= 10^9
