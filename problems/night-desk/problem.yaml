format: 1
title: Night Desk
track: basics
order: 2
difficulty: easy
minutes: 20
complexity: O(N)
tags: [parsing, times]
limits:
  time: 2
  memory: 512
function:
  name: solution
  parameters:
    - {name: shifts, type: "string[]"}
  returns: string
input:
  layout: |
    shifts[N]
  rules: |
    1 <= N <= 100
    shifts in pattern("([01][0-9]|2[0-3]):[0-5][0-9]-([01][0-9]|2[0-3]):[0-5][0-9]")
