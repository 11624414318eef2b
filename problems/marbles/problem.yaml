format: 1
title: Marble Escape
aliases: [13460, 구슬 탈출 2]
source: https://www.acmicpc.net/problem/13460
track: search
order: 7
difficulty: hard
minutes: 70
complexity: O(N^2 M^2 (N + M))
tags: [bfs, grid, simulation]
limits:
  time: 2
  memory: 512
  allowance: baekjoon
input:
  layout: |
    N M
    N lines: board[M] joined
  rules: |
    3 <= N, M <= 10
    board in "#.ORB"
    border(board) == "#"
    count(board, ["R", "B", "O"]) == 1
