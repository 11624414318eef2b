format: 1
title: Hop and Leap
track: search
order: 2
difficulty: medium
minutes: 40
complexity: O(NM)
tags: [bfs, grid, state]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 3
  memory: 512
input:
  layout: |
    N M
    N lines: marsh[M] joined
  rules: |
    1 <= N <= 300
    2 <= M <= 300
    marsh in ".~#SG"
    count(marsh, ["S", "G"]) == 1
