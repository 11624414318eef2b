format: 1
title: Buried Treasure
aliases: [묻힌 보물]
track: sequences
order: 7
difficulty: hard
minutes: 40
complexity: O(log max(N, M))
tags: [binary-search, grid, interactive]
limits:
  time: 2
  memory: 256
input:
  layout: |
    "grid" N M
    "treasure" R C
  rules: |
    1 <= N, M <= 1000
    1 <= R <= N
    1 <= C <= M
