format: 1
title: Moving Block
aliases: [60063, 블록 이동하기]
source: https://school.programmers.co.kr/learn/courses/30/lessons/60063
track: search
order: 9
difficulty: hard
minutes: 70
complexity: O(N^2)
tags: [bfs, grid]
limits:
  time: 10
  memory: 1024
function:
  name: solution
  parameters:
    - {name: board, type: "int[][]"}
  returns: int
input:
  layout: |
    board[N][N]
  rules: |
    5 <= N <= 100
    board in [0, 1]
    board[0][0], board[0][1], board[-1][-1] == 0
    answer != -1
