format: 1
title: Quiz Podium
track: basics
order: 4
difficulty: medium
minutes: 30
complexity: O(N log N)
tags: [sorting, hashing]
limits:
  time: 2
  memory: 512
input:
  layout: |
    N K
    N lines: name score seconds
  rules: |
    1 <= K <= N <= 1000
    name in "a-z"
    1 <= len(name) <= 10
    0 <= score <= 100
    1 <= seconds <= 3600
