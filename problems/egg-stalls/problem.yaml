format: 1
title: Egg Stalls
track: sequences
order: 1
difficulty: easy
minutes: 25
complexity: O(N + M)
tags: [two-pointers, merging]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 2
  memory: 512
input:
  layout: |
    N M D
    N lines: day_a price_a
    M lines: day_b price_b
  rules: |
    1 <= N, M <= 100000
    1 <= D <= 10^12
    1 <= day_a, day_b <= D
    1 <= price_a, price_b <= 10000
    day_a[0] == 1
    day_b[0] == 1
    sorted(day_a)
    distinct(day_a)
    sorted(day_b)
    distinct(day_b)
