"""Drafts from the kinds of sentence that exam pages have: legends, counts, cells and routes."""

import pytest
from test_infer import drafted as from_stdin
from test_infer_calls import drafted as from_call

GRID = """## 입력
첫째 줄에 N과 M이 주어진다. (2 ≤ N, M ≤ 8) 다음 N개의 줄에 각 칸의 상태 M개가 주어진다.
"""
ENGLISH_GRID = (
    "## Input\nThe first line contains N and M (2 <= N, M <= 8). "
    "The next N lines contain M integers each.\n"
)
STORES = "2 3\n0 1 0\n6 0 0\n", "3 2\n0 2\n5 0\n0 0\n"
CAMERAS = "sum(count(a, [1, 2, 3, 4, 5])) <= 8"


def bare(lines):
    """Return the lines without their marks."""
    return [line.partition("  # guessed")[0] for line in lines]


def has_doubt(lines):
    return any(line.startswith("?") for line in lines)


@pytest.mark.parametrize(
    "page",
    [
        GRID
        + "0은 빈 칸, 6은 벽, 1~5는 카메라를 나타낸다. 카메라의 최대 개수는 8개를 넘지 않는다.",
        ENGLISH_GRID + "0 is an empty cell, 6 is a wall, and 1 to 5 are cameras. "
        "There are at most 8 cameras.",
    ],
)
def test_legend_gives_the_values_and_a_count_is_no_bound_on_them(page):
    rules = from_stdin(page, *STORES)[1]
    assert bare(rules) == ["2 <= N, M <= 8", "a in [0, 1, 2, 3, 4, 5, 6]", CAMERAS]
    assert "guessed" not in rules[1]


def test_count_of_something_that_no_legend_names_stays_a_doubt():
    rules = from_stdin(ENGLISH_GRID + "There are at most 8 cameras.", *STORES)[1]
    assert "? There are at most 8 cameras." in rules and "a <= 8" not in "".join(rules)


@pytest.mark.parametrize(
    ("origin", "cell", "wanted"),
    [
        ("(0, 0)", "1 2", ["0 <= r < N", "0 <= c < M", "a[r][c] == 0"]),
        ("(1, 1)", "2 3", ["1 <= r <= N", "1 <= c <= M", "a[r - 1][c - 1] == 0"]),
    ],
)
def test_start_cell_counts_from_the_origin_and_is_free(origin, cell, wanted):
    page = f"""왼쪽 위 칸의 좌표는 {origin}이다.
## 입력
첫째 줄에 N과 M이 주어진다. (3 ≤ N, M ≤ 50) 둘째 줄에 수레의 좌표 (r, c)와 방향 d가 주어진다.
d가 0인 경우 북쪽, 1인 경우 동쪽, 2인 경우 남쪽을 보고 있다.
셋째 줄부터 N개의 줄에 M개의 값이 주어진다. 0은 빈 칸, 1은 벽이다.
가장자리에는 모두 벽이 있다. 수레가 있는 칸은 항상 빈 칸이다."""
    rules = from_stdin(page, f"3 4\n{cell} 1\n1 1 1 1\n1 1 0 1\n1 1 1 1\n")[1]
    others = ["3 <= N, M <= 50", "d in [0, 1, 2]", "a in [0, 1]", "border(a) == 1"]
    assert sorted(bare(rules)) == sorted(wanted + others)


def test_board_of_strings_has_an_alphabet_marks_and_a_route():
    constraints = (
        "2 <= board.length <= 20;2 <= board[i].length <= 20;"
        "'.' is a free cell, '#' is a wall, 'R' is the robot, and 'G' is the goal.;"
        "There is exactly one robot and exactly one goal.;The goal can always be reached."
    )
    story = "A robot moves up, down, left or right."
    lines = from_call("board:string[]", constraints, [["R.#", "..G"]], story=story)
    assert bare(lines)[3:] == [
        'board in "#.GR"', 'count(board, "R") == 1', 'count(board, "G") == 1',
        'reachable(board, "R", "G", "#")',
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("story", "is_doubted"), [("인접한 칸으로 움직인다.", False), ("말처럼 뛴다.", True)]
)
def test_route_between_corners_is_sure_only_for_side_steps(story, is_doubted):
    page = f"{story}\n{GRID}1은 길, 0은 벽이다. 항상 도착점으로 이동할 수 있는 경우만 주어진다."
    rules = from_stdin(page, "2 3\n1 1 0\n0 1 1\n")[1]
    assert "reachable(a, a[0][0], a[-1][-1], 0)" in bare(rules)
    assert has_doubt(rules) == is_doubted


def test_route_in_a_graph():
    page = """## 입력
첫째 줄에 도시의 수 N과 도로의 수 M이 주어진다. (2 ≤ N, M ≤ 99) 다음 M개의 줄에 u, v가 주어진다.
마지막 줄에 s, t가 주어진다. 출발점에서 도착점으로 갈 수 있는 경우만 입력으로 주어진다."""
    rules = from_stdin(page, "4 3\n1 2\n2 4\n3 1\n1 4\n")[1]
    assert "path(u, v, s, t)" in bare(rules) and not has_doubt(rules)


def test_formula_in_brackets_and_two_values_of_each_row_that_differ():
    constraints = (
        "m == roads.length;2 <= n <= 50;0 <= m <= (n * (n - 1) / 2);0 <= c, d < n;c and d differ."
    )
    story = "In a graph, roads[i] = [c, d]."
    lines = from_call("n:int roads:int[][]", constraints, [3, [[0, 1], [2, 1]]], story=story)
    assert bare(lines)[3:] == ["0 <= roads_len <= (n * (n - 1) / 2)", "0 <= c, d < n", "c != d"]


def test_triangle_in_a_call():
    constraints = "삼각형의 높이는 1 이상 500 이하입니다.;각 숫자는 0 이상 99 이하의 정수입니다."
    lines = from_call("t:int[][]", constraints, [[[7], [3, 8], [8, 1, 0]]])
    assert lines == ["t[t_len][1..t_len]", "1 <= t_len <= 500", "0 <= t <= 99"]


@pytest.mark.parametrize(
    ("section", "sample", "layout"),
    [
        ("첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 삼각형이 주어진다.",
         "3\n7\n3 8\n8 1 0\n", "N lines: a[1..N]"),
        ("It has the following format:\nN\nD_{1,2} D_{1,3} \\ldots D_{1,N}\n\\vdots\nD_{N-1,N}",
         "4\n1 5 4\n7 8\n6\n", "N - 1 lines: D[N - 1..1]"),
    ],
)  # fmt: skip
def test_triangle_on_stdin(section, sample, layout):
    assert from_stdin(f"## Input\n{section}", sample)[0] == ["N", layout]


def test_size_in_an_example_is_no_bound():
    page = "예를 들어, N이 5 이하인 경우를 보자.\n## 입력\nN과 N개의 정수가 주어진다."
    assert "5" not in "".join(from_stdin(page, "3\n1 2 3\n")[1])


@pytest.mark.parametrize(
    ("parameters", "constraints", "calls", "coincidence"),
    [
        ("a:int[] target:int", "1 <= a.length <= 9;1 <= a[i] <= 9",
         ([[1, 2, 3], 2], [[1, 2, 3, 4], 3]), "target <= a_len"),
        ("edges:int[][] dst:int", "1 <= edges.length <= 9",
         ([[[0, 1], [1, 2]], 2], [[[0, 3], [1, 2]], 3]), "<= dst"),
        ("grid:int[][]", "1 <= grid.length, grid[i].length <= 9;0 <= grid[i][j] <= 9",
         ([[[1]]], [[[1, 2], [3, 4]]]), "=="),
    ],
)  # fmt: skip
def test_coincidence_of_the_samples_is_no_rule(parameters, constraints, calls, coincidence):
    lines = from_call(parameters, constraints, *calls)
    assert not any(coincidence in line.removeprefix("2 <= dst") for line in lines)


def test_values_that_are_compared_with_their_index():
    lines = from_call("a:int[]", "2 <= a.length <= 9;0 <= a[i] <= 9;a[i] != i", [[1, 0]])
    assert lines[3:] == ["a != position(a)"]


def test_times_follow_the_form_that_the_page_names():
    lines = from_call("t:string[]", "1 <= t.length <= 9;t[i] has the form HH:MM.", [["09:30"]])
    assert any("[0-5][0-9]" in line for line in lines)


def test_explicit_promises_are_listed_before_the_story_and_none_is_dropped():
    story = "\n".join(f"Each stage {number} is always long." for number in range(15))
    constraints = "1 <= n <= 9;n is perfect.;It is guaranteed that n is lucky."
    doubts = from_call("n:int", constraints, [6], story=story)[2:]
    assert doubts[0] == "? It is guaranteed that n is lucky." and len(doubts) == 17


LIST = """## 입력
첫째 줄에 N과 K가 주어진다. (1 ≤ N, K ≤ 99) 둘째 줄에 N개의 정수 A_i가 주어진다. (1 ≤ A_i ≤ 999)"""
LISTS = "1 <= a.length, b.length <= 9;1 <= a[i], b[i], k <= 9;"
GRAPH = "2 <= n <= 9;1 <= edges.length <= 20;0 <= u, v < n;1 <= w <= 99;"


@pytest.mark.parametrize(
    ("story", "rule"),
    [
        ("오름차순으로 정렬된 수열에서 K의 자리를 구하는 프로그램을 작성하시오.", "sorted(A)"),
        ("서로 다른 N개의 수 중에서 둘을 고르는 프로그램을 작성하시오.", "distinct(A)"),
        ("수열에는 같은 수가 없다.", "distinct(A)"),
        ("모든 탑의 높이는 서로 다르다고 한다.", "distinct(A)"),
        ("K원을 만드는 방법은 항상 존재하며, 그 수를 출력하는 프로그램을 작성하시오.", None),
        ("동전을 적절히 사용하면 항상 K원을 만들 수 있다.", None),
        ("답이 여러 개면 하나만 출력하면 되고, 답은 항상 존재한다.", None),
    ],
)
def test_promise_inside_the_task_or_after_a_condition_is_not_lost(story, rule):
    rules = from_stdin(f"{story}\n{LIST}", "3 2\n1 2 5\n")[1]
    assert rule in bare(rules) if rule else has_doubt(rules)


@pytest.mark.parametrize(
    "constraint",
    [
        "All a[i] are unique and k is one of them.",
        "a is sorted and has a majority element.",
        "a is sorted in ascending order and contains k.",
        "a에는 중복이 없고, k가 들어 있습니다.",
        "All values in a and b are distinct.",
        "a has an even number of elements.",
        "k는 a에 담겨 있습니다.",
        "k는 a에 있는 선수의 번호입니다.",
        "즉, a의 원소는 k보다 작고 답은 항상 존재합니다.",
    ],
)
def test_constraint_that_says_more_than_was_read_is_a_doubt(constraint):
    assert has_doubt(from_call("a:int[] b:int[] k:int", LISTS + constraint, [[2, 4], [6], 4]))


@pytest.mark.parametrize(
    ("constraint", "rule"),
    [
        ("All edge weights are distinct.", "distinct(w)"),
        ("There are no self-loops or repeated edges.", "simple(u, v)"),
        ("The edges form a valid tree.", "tree(n, u, v)"),
        ("There are no duplicate edges or cycles.", None),
        ("The graph has no self-loops and is acyclic.", None),
        ("The edges form a binary tree.", None),
    ],
)
def test_promise_about_a_graph_is_kept_whole_or_doubted(constraint, rule):
    call, story = [3, [[0, 1, 5], [1, 2, 7]]], "In a graph, edges[i] = [u, v, w]."
    lines = from_call("n:int edges:int[][]", GRAPH + constraint, call, story=story)
    assert has_doubt(lines) == (rule is None) and (not rule or rule in bare(lines))


def test_value_that_differs_from_a_list():
    lines = from_call("a:int[] b:int[] k:int", LISTS + "k is not equal to a[i].", [[2, 2], [6], 4])
    assert "k != a" in bare(lines) and not has_doubt(lines)


def test_border_is_read_with_the_clause_after_it_and_a_lone_symbol_stays_alone():
    page = "0은 빈 칸, 1은 벽, 2는 수레이다. 가장자리는 모두 벽이고, 빈 칸은 적어도 1개 있다."
    rules = bare(from_stdin(GRID + page, "3 4\n1 1 1 1\n1 0 2 1\n1 1 1 1\n")[1])
    assert {"border(a) == 1", "1 <= count(a, 0)", "count(a, 2) == 1"} <= set(rules)


def test_number_in_the_story_is_no_symbol_and_a_count_may_be_a_formula():
    page = f"위에서 넓이는 27이다.\n{GRID}0은 빈 칸, 1은 집이다. 집의 개수는 2N개를 넘지 않는다."
    rules = bare(from_stdin(page, "2 2\n0 1\n1 1\n")[1])
    assert rules[1:] == ["a in [0, 1]", "count(a, 1) <= 2*N"]


def test_formula_in_the_story_that_was_read_is_no_doubt():
    page = "t의 범위는 1 ≤ t ≤ 500이다.\n## 입력\n첫째 줄에 t가 주어진다."
    assert bare(from_stdin(page, "7\n")[1]) == ["1 <= t <= 500"]


@pytest.mark.parametrize(
    ("constraint", "rule"),
    [
        ("a.length % 2 == 0", "a_len % 2 == 0"),
        ("a의 원소 총합 = k", "sum(a) == k"),
        ("받은 사탕은 모두 먹습니다.", None),
        ("| 1 | 매우 좋음 |", None),
        ("return 하는 배열의 길이는 11입니다.", None),
    ],
)
def test_constraint_that_is_read_or_only_explains(constraint, rule):
    lines = from_call("a:int[] b:int[] k:int", LISTS + constraint, [[2, 4], [6], 6])
    assert not has_doubt(lines) and lines[5:] == ([rule] if rule else [])


def test_each_cell_that_is_promised_to_be_free_is_kept_free():
    page = GRID + "0은 빈 칸, 1은 벽이다. (1, 1)과 (1, 2)는 항상 빈 칸이다."
    assert {"a[0][0] == 0", "a[0][1] == 0"} <= {*bare(from_stdin(page, "2 2\n0 0\n1 0\n")[1])}


@pytest.mark.parametrize(
    ("parameters", "constraints", "call", "rule"),
    [
        ("s:string", "1 <= s.length <= 9;s consists of lowercase English letters and spaces.;"
         "s has no leading or trailing spaces.", ["a b"], "single_spaced(s)"),
        ("s:string", "2 <= s.length <= 8;s.length is even.", ["ab"], "len(s) % 2 == 0"),
        ("s:string", "1 <= s.length <= 9;s[0] == '1'", ["10"], 's[0] == "1"'),
        ("p:int[]", "1 <= p.length <= 9;p is a permutation of the integers from 1 to 9.",
         [[2, 1]], "distinct(p)"),
        ("nums:int[]", "1 <= nums.length <= 9;1 <= num[i] <= 7", [[2, 1]], "1 <= nums <= 7"),
        ("g:int[][]", "1 <= g.length <= 9;g[i].length == g.length;g[i][i] == 0",
         [[[0, 1], [1, 0]]], "diagonal(g) == 0"),
        ("a:int[] b:int[] k:int", "1 <= n == a.length <= 9;1 <= m == b.length <= 9;"
         "1 <= k <= min(n, m)", [[2], [3], 1], "1 <= k <= min(a_len, b_len)"),
        ("ids:string[] bans:string[]", "1 ≤ bans의 길이 ≤ 9;1 ≤ ids의 길이 ≤ 9;"
         "이름은 중복되지 않습니다.", [["a", "b"], ["c", "c"]], "distinct(ids)"),
    ],
)  # fmt: skip
def test_constraint_of_a_call_is_read(parameters, constraints, call, rule):
    lines = from_call(parameters, constraints, call)
    assert rule in bare(lines) and not has_doubt(lines)


@pytest.mark.parametrize(
    ("page", "samples", "line"),
    [
        ("첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개의 수가 주어진다. "
         "셋째 줄에 M이 주어진다. M은 N 이상 10^9 이하이다.", ["2\n1 2\n7\n"], "N <= M <= 10^9"),
        ("첫째 줄에 N과 M이 주어진다. (1 ≤ N, M ≤ 9) M은 N의 배수이다.", ["2 4\n"], "M % N == 0"),
        ("첫째 줄에 A, B, C가 주어진다. 세 수는 모두 다르다.", ["2 4 3\n"], "A != C"),
        ("첫째 줄에 N이 주어진다. (1 ≤ N ≤ 3) 둘째 줄부터 2^N개의 줄에 격자가 주어진다.",
         ["1\n1 2\n3 4\n", "2\n" + "1 2 3 4\n" * 4], "2^N lines: a[2^N]"),
        ("첫째 줄에 T가 주어진다. 다음 T개의 줄에는 학생의 수 N(1 ≤ N ≤ 50)과 점수가 주어진다.",
         ["2\n2 70 5\n3 10 20 30\n"], "T lines: N a[N]"),
        ("각 줄에 정수 N(1 ≤ N ≤ 99)이 주어진다. 마지막 줄에는 0이 적혀 있다.", ["5\n7\n0\n"],
         'until "0":'),
        ("첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 둘째 줄에 N개의 정수가 주어진다. "
         "각 정수는 -2보다 크고, 2보다 작다.", ["2\n-7 5\n"], "-2^31 + 1 <= a <= 2^31 - 1"),
        ("첫째 줄에 단어가 대문자로 주어진다.", ["ABCD\n"], "4 <= len(N)"),
    ],
)  # fmt: skip
def test_input_section_is_read(page, samples, line):
    layout, rules = from_stdin(f"## 입력\n{page}", *samples)
    assert line in bare([*layout, *rules]) and not has_doubt(rules)


@pytest.mark.parametrize(
    ("given", "sample"),
    [
        ("첫째 줄에 8진수가 주어진다. 주어지는 수의 길이는 500을 넘지 않는다.", "314\n"),
        ("첫째 줄에 N(1 ≤ N ≤ 9)이 주어진다. 다음 N개의 줄에 이름이 주어진다. "
         "이름의 길이는 모두 같고 길이는 최대 50이다.", "2\nabc\nxyz\n"),
    ],
)  # fmt: skip
def test_length_that_no_rule_keeps_is_a_doubt(given, sample):
    assert has_doubt(from_stdin(f"## 입력\n{given}", sample)[1])


def test_story_is_no_doubt_where_things_differ_that_the_input_does_not_give():
    def rules(story):
        return from_stdin(f"{story}\n{LIST}", "3 2\n5 5 7\n")[1]

    assert not has_doubt(rules("무지개는 서로 다른 일곱 빛깔이다."))
    assert has_doubt(rules("정수는 서로 다른 일곱 빛깔이다."))
    assert has_doubt(rules("무지개는 항상 100보다 작거나 같다."))


def test_three_values_in_each_row_are_a_grid_if_the_page_has_one_name_for_them():
    page = "## 입력\n첫째 줄에 k가 주어진다. 둘째 줄부터 3개의 줄에 배열 A의 수가 주어진다."
    assert from_stdin(page, "50\n11 20 15\n21 17 30\n33 38 31\n")[0][1] == "3 lines: A[3]"


def test_small_range_that_a_sample_breaks_is_not_taken_for_lost_exponents():
    page = "## 입력\n첫째 줄에 N(1 ≤ N ≤ 9)이, 둘째 줄에 N개의 정수가 주어진다. "
    rules = from_stdin(page + "각 정수는 -1 이상 1 이하이다.", "2\n-7 5\n")[1]
    assert has_doubt(rules) and "2^31" not in "".join(rules)


@pytest.mark.parametrize(
    "story",
    [
        "수열의 원소는 모두 홀수이다.",
        "동전의 가치는 앞 동전의 배수이다.",
        "서로 다른 수로 이루어진 수열에서 두 번째로 큰 수를 찾아보자.",
        "탑에는 과반수를 차지하는 높이가 항상 있다.",
    ],
)
def test_promise_in_other_words_than_the_input_section_is_kept(story):
    rules = from_stdin(f"{story}\n{LIST}", "3 2\n1 3 9\n")[1]
    assert any(story in line for line in rules)


@pytest.mark.parametrize(
    ("story", "constraint"),
    [
        ("The string is a valid parentheses string.", ""),
        ("Exactly one element appears twice.", ""),
        ("Implement a calculator to evaluate the valid expression s.", ""),
        ("Formally, nums is strictly increasing.", ""),
        ("Assume that all players have different scores.", ""),
        ("", "s는 올바른 괄호 문자열을 나타내는 길이 2 이상 100 이하의 문자열입니다."),
        ("", "nums는 연속된 자연수가 담긴 길이 1 이상 9 이하의 배열입니다."),
        ("", "nums의 길이는 짝수이고, 절반을 return 해야 합니다."),
        ("", "s contains both '(' and ')'."),
        ("", "s consists of '(', ')' and spaces.;s contains exactly one space."),
        ("", "k is in nums and bags."),
        ("", "1 <= bag.length <= 10"),
    ],
)
def test_promise_of_a_call_is_not_taken_for_an_aside(story, constraint):
    constraints = f"1 <= nums.length <= 9;{constraint}".rstrip(";")
    call = ["( )", [1, 2], [2, 1], 1]
    lines = from_call("s:string nums:int[] bags:int[] k:int", constraints, call, story=story)
    assert any((story or constraint.split(";")[-1]) in line for line in lines)


def test_promise_beside_a_sentinel_is_kept():
    page = "## 입력\n각 줄에 A와 B가 주어진다. 입력은 0 0으로 끝나며, 두 수의 합은 완전수이다."
    assert has_doubt(from_stdin(page, "1 5\n4 2\n0 0\n")[1])
