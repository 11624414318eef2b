format: 1
title: Label Maker
track: structures
order: 4
difficulty: hard
minutes: 70
complexity: O(total length)
tags: [trie, strings]
groups:
  accuracy: {points: 60}
  efficiency: {points: 40, cases: [largest*]}
limits:
  time: 3
  memory: 512
function:
  name: solution
  parameters:
    - {name: words, type: "string[]"}
  returns: "int[]"
input:
  layout: |
    words[N]
  rules: |
    1 <= N <= 100000
    words in "a-z"
    1 <= len(words) <= 100000
    sum(len(words)) <= 400000
