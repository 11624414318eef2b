format: 1
title: Draft Editor
track: basics
order: 5
difficulty: medium
minutes: 30
complexity: O(N)
tags: [stack, strings]
limits:
  time: 2
  memory: 512
function:
  name: solution
  parameters:
    - {name: keys, type: string}
  returns: string
input:
  layout: |
    keys[N] joined
  rules: |
    1 <= N <= 10000
    keys in "a-z<()!"
