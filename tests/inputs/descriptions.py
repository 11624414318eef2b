"""Descriptions that cover the notation: each is a layout, rules, and whether it is a call."""

from textwrap import dedent

from judge.inputs.notation.description import parse_description
from judge.model.problem import Function, InputSpec

DESCRIPTIONS = {
    "array": ("N K\nA[N]", "1 ≤ K ≤ N ≤ 100,000\n|A| <= 1e9", False),
    "marbles": ("N M\nN lines: board[M] joined", '3 <= N, M <= 10\nboard in "#.ORB"\n'
                'border(board) == "#"\ncount(board, ["R", "B", "O"]) == 1', False),
    "block": ("board[N][N]", "5 <= N <= 100\nboard in [0, 1]\n"
              "board[0][0], board[0][1], board[-1][-1] == 0\nanswer != -1", True),
    "tests": ('T\nT times:\n  N Q\n  N - 1 lines: u v\n  Q lines: "paint" x | "ask" a b',
              "1 <= T <= 10^4\n2 <= N <= 10^5\n1 <= Q <= 10^5\ntotal(N) <= 2 * 10^5\n"
              "total(Q) <= 2 * 10^5\n1 <= u, v, x, a, b <= N\ntree(N, u, v)", False),
    "visits": ("n\nedges[M]: a b weight\nvisits[K]: start end",
               "2 <= n <= 100\nn - 1 <= M <= min(200, n * (n - 1) / 2)\n0 <= a < b < n\n"
               "1 <= weight, K <= 1000\ndistinct(a, b)\nconnected(n, a, b)\n"
               'start, end in pattern("([01][0-9]|2[0-3]):[0-5][0-9]")\nstart < end', True),
    "simple": ("N M\nM lines: u v", "2 <= N <= 300, 0 <= M <= 10^5\n"
               "1 <= u, v <= N\nsimple(u, v)", False),
    "dag": ("N M\nM lines: u v", "2 <= N, M <= 500\n1 <= u, v <= N\nacyclic(u, v)", False),
    "permutation": ("N\nP[N]\nQ\nQ lines: l r", "1 <= N, Q <= 1000\n1 <= P <= N\n"
                    "distinct(P)\n1 <= l <= r <= N\nr - l <= 10", False),
    "sorted": ("N\nN lines: x y", "1 <= N <= 500\n"
               "0 <= x, y <= 30\ndistinct(x, y)\nsorted(x)", False),
    "ragged": ("N\nN lines: k A[k]", "1 <= N <= 50\n0 <= k <= 9\n1 <= A <= 9\ndistinct(A)", False),
    "sentinel": ('until "0 0":\n  a b', "0 <= a, b <= 2", False),
    "text": ("until end:\n  s line", 's in "a-z "\n1 <= len(s) <= 50', False),
    "words": ("N L\ns\nN lines: w", '1 <= N, L <= 200\ns in "01"\nlen(s) == L\nw in "a-z"\n'
              "2 <= len(w) <= 8\ndistinct(w)", False),
    "floats": ("x p", "0.0 <= x <= 1.0\ndecimals(x) <= 6\n2 <= p <= 10^6\nprime(p)", False),
    "sums": ("N M\nA[N]", "2 <= N <= 1000\nN % 2 == 0\n1 <= M <= 2 * 10^9\n"
             "0 <= A <= 10^9\nsum(A) >= M", False),
    "matrix": ("N M\nN lines: g[N]\nN lines: h[M] joined",
               "1 <= N, M <= 1000\nN * M <= 5000\nN <= 100\n"
               "0 <= g, h <= 9\nsymmetric(g)\ndiagonal(g) == 0\n1 <= count(h, 9) <= 3", False),
    "lists": ("rows[N][K] ragged\nmaps[N][n] joined\nn\nflags[N]", '1 <= N, K, n <= 20\n'
              '-5 <= rows <= 5\nmaps in "XO"\nflags in [true, false]', True),
    "triangles": ("N\nN lines: t[1..N]\nN - 1 lines: d[N - 1..1]", "1 <= N <= 99\n0 <= t, d <= 9",
                  False),
    "pyramid": ("t[N][1..N]\nnext[M]\nkey", "1 <= N <= 99\n0 <= t <= 9\n2 <= M <= 99\n"
                "0 <= next, key < M\nnext != position(next)\nwithin(key, next)", True),
    "maze": ("N M\nN lines: g[M] joined", '2 <= N, M <= 60\ng in ".#SE"\n'
             'count(g, ["S", "E"]) == 1\nreachable(g, "S", "E", "#")', False),
    "cameras": ("N M\nr c\nN lines: g[M]", "2 <= N, M <= 30\n0 <= r < N\n0 <= c < M\n0 <= g <= 6\n"
                "g[r][c] == 0\nsum(count(g, [1, 2, 3, 4, 5])) <= 8\n"
                "reachable(g, g[r][c], g[-1][-1], 6)", False),
    "commands": ('Q\nQ lines: "add" A[2] | "get" k B[k] | "del" z',
                 "1 <= Q, k <= 6\n1 <= A, B, z <= 9", False),
    "routes": ("N M\nM lines: u v\ns t", "2 <= N, M <= 200\n1 <= u, v, s, t <= N\ns != t\n"
               "path(u, v, s, t)\nlinked(u, v, 1, t)", False),
    "design": ('keys[K]\nJar.calls[N]: "put" key coins | "take" key | "total"',
               '1 <= K, N, coins <= 9\nkeys, key in "ab"\n1 <= len(keys), len(key) <= 3', True),
}  # fmt: skip


def described(layout, rules="", is_call=False):
    spec = InputSpec(dedent(layout), dedent(rules), rules_line=101)
    style = "design" if ".calls" in layout else "function"
    return parse_description(spec, Function("", style=style) if is_call else None)
