format: 1
title: Pond Banks
track: search
order: 1
difficulty: easy
minutes: 30
complexity: O(NM)
tags: [flood-fill, grid]
limits:
  time: 2
  memory: 512
function:
  name: solution
  parameters:
    - {name: park, type: "string[]"}
  returns: "int[]"
input:
  layout: |
    park[N][M] joined
  rules: |
    1 <= N, M <= 100
    park in ".~"
    count(park, "~") >= 1
