format: 1
title: Moving Carts
aliases: [250134, 수레 움직이기]
source: https://school.programmers.co.kr/learn/courses/30/lessons/250134
track: search
order: 10
difficulty: hard
minutes: 70
complexity: exponential
tags: [dfs, backtracking, grid]
limits:
  time: 10
  memory: 1024
function:
  name: solution
  parameters:
    - {name: maze, type: "int[][]"}
  returns: int
input:
  layout: |
    maze[N][M]
  rules: |
    1 <= N, M <= 4
    0 <= maze <= 5
    count(maze, [1, 2, 3, 4]) == 1
