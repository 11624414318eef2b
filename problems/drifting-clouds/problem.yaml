format: 1
title: Drifting Clouds
track: sequences
order: 6
difficulty: hard
minutes: 75
complexity: O(RC + K)
tags: [difference-array, prefix-sums, grid]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 3
  memory: 512
function:
  name: solution
  parameters:
    - {name: water, type: "int[][]"}
    - {name: clouds, type: "int[][]"}
    - {name: winds, type: string}
  returns: "long[][]"
input:
  layout: |
    water[R][C]
    clouds[K]: top left bottom right hours rain
    winds[K] joined
  rules: |
    1 <= R <= 50000
    1 <= C <= 100000
    R * C <= 100000
    1 <= K <= 100000
    0 <= water <= 10^9
    0 <= top <= bottom <= R - 1
    0 <= left <= right <= C - 1
    1 <= hours, rain <= 100000
    winds in "ES"
