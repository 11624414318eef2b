format: 1
title: Marble Escape Route
aliases: [15644, 구슬 탈출 3]
source: https://www.acmicpc.net/problem/15644
track: search
order: 8
difficulty: hard
minutes: 40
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
