format: 1
title: Jelly Tray
track: simulation
order: 3
difficulty: medium
minutes: 40
complexity: O(NM * tilts)
tags: [simulation, grid]
limits:
  time: 2
  memory: 512
input:
  layout: |
    N M
    N lines: tray[M]
    tilts
  rules: |
    1 <= N, M <= 20
    -1 <= tray <= 9
    tilts in "UDLR"
    1 <= len(tilts) <= 100
