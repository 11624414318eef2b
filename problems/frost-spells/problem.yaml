format: 1
title: Frost Spells
track: basics
order: 1
difficulty: easy
minutes: 15
complexity: O(N)
tags: [counting, implementation]
limits:
  time: 2
  memory: 512
input:
  layout: |
    N K
    T[N]
  rules: |
    1 <= K <= N <= 1000
    -30 <= T <= 30
