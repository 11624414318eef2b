"""Drafting the description of a call-style problem from its statement and samples."""

import json
import random

import pytest

from judge.inputs.check.validation import check
from judge.inputs.generate.generator import generate
from judge.inputs.infer import infer
from judge.inputs.notation.description import parse_description
from judge.model.problem import Function, Parameter, ValueType


def signature(text):
    pairs = (each.split(":") for each in text.split())
    types = ((name, ValueType(kind.rstrip("[]"), kind.count("["))) for name, kind in pairs)
    return Function(parameters=tuple(Parameter(*each) for each in types))


def drafted(parameters, constraints, *calls, story="", heading="## 제한사항"):
    """Return the lines of a draft, having seen that it passes the samples and generates."""
    function = signature(parameters)
    samples = ["".join(json.dumps(each) + "\n" for each in call).encode() for call in calls]
    items = "".join(f"- {line}\n" for line in constraints.split(";"))
    if not (spec := infer(f"{story}\n{heading}\n{items}", samples, function)):
        return None
    description = parse_description(spec, function)
    for data in (*samples, generate(description, 1, 5)):
        check(description, data, with_guesses=True)
    return (spec.layout + spec.rules).splitlines()


@pytest.mark.parametrize(
    ("parameters", "constraints", "call", "lines"),
    [
        ("n:int", "n은 3억 이하의 자연수입니다.", [4], "n;1 <= n <= 300000000"),
        ("a:int b:int", "a와 b는 -7 이상 7 이하인 정수입니다.", [1, 2], "a;b;-7 <= a, b <= 7"),
        (
            "bags:int[] k:int",
            "1 ≤ k ≤ bags의 길이 ≤ 20,000;0 ≤ bags의 원소 < 90;bags의 원소는 중복되지 않습니다.",
            [[5, 1, 3], 2],
            "bags[bags_len];k;1 <= k <= bags_len <= 20000;0 <= bags < 90;distinct(bags)",
        ),
        (
            "tag:string side:string",
            "tag는 길이가 2 이상 9 이하인 문자열입니다.;tag는 알파벳 소문자로만 이루어져 있습니다.;"
            'side는 "up" 또는 "down"입니다.',
            ["ab", "up"],
            'tag;side;2 <= len(tag) <= 9;tag in "a-z";side in ["up", "down"]',
        ),
        (
            "shifts:int[][]",
            "1 ≤ shifts의 길이 ≤ 70;shifts의 원소는 [s, e] 형태입니다.;0 ≤ s < e ≤ 24",
            [[[1, 2], [0, 9]]],
            "shifts[shifts_len]: s e;1 <= shifts_len <= 70;0 <= s < e <= 24",
        ),
        (
            "p:string q:string",
            "2 ≤ p, q의 길이 ≤ 40;p와 q는 숫자로만 이루어져 있습니다.",
            ["12", "345"],
            'p;q;2 <= len(p), len(q) <= 40;p, q in "0-9"',
        ),
        (
            "nums:int[]",
            "`1 <= nums.length <= 10^5`;-10^4 <= nums[i] <= 10^4;All values are unique.",
            [[3, 1]],
            "nums[nums_len];1 <= nums_len <= 10^5;-10^4 <= nums <= 10^4;distinct(nums)",
        ),
        (
            "s:string",
            "1 <= s.length <= 30;s consists of lowercase English letters.",
            ["abc"],
            's;1 <= len(s) <= 30;s in "a-z"',
        ),
        (
            "grid:int[][]",
            "m == grid.length;n == grid[i].length;1 <= m, n <= 8;grid[i][j] is either 0 or 1.",
            [[[0, 1], [1, 1], [0, 0]]],
            "grid[grid_len][grid_width];1 <= grid_len, grid_width <= 8;grid in [0, 1]",
        ),
        (
            "n:int edges:int[][]",
            "2 <= n <= 9;0 <= edges.length <= 20;edges[i].length == 2;0 <= edges[i][j] < n",
            [3, [[0, 1], [2, 1]]],
            "n;edges[edges_len]: edges_0 edges_1;2 <= n <= 9;0 <= edges_len <= 20;"
            "0 <= edges_0, edges_1 < n",
        ),
    ],
)
def test_page_that_is_read_in_full_has_no_guess(parameters, constraints, call, lines):
    heading = "**Constraints:**" if constraints.isascii() else "## 제한사항"
    assert drafted(parameters, constraints, call, heading=heading) == lines.split(";")


def test_unread_line_and_promise_in_the_story_are_kept():
    lines = drafted("n:int", "1 ≤ n ≤ 50;n은 완전수입니다.", [6], story="답은 항상 있습니다.")
    assert lines == ["n", "1 <= n <= 50", "? 답은 항상 있습니다.", "? n은 완전수입니다."]


def test_rule_that_a_sample_breaks_gives_way_to_the_samples():
    lines = drafted("n:int", "1 ≤ n ≤ 5", [3], [8])
    assert lines == ["n", "1 <= n  # guessed", "n <= 8  # guessed", "? 1 <= n <= 5"]


@pytest.mark.parametrize(
    "line",
    [
        "n이 홀수인 경우 1 ≤ n ≤ 9",
        "1 ≤ n ≤ 9!",
        "n은 2 이상 9 이하인 합성수입니다.",
    ],
)
def test_bound_with_more_to_it_is_only_a_guess(line):
    assert all("# guessed" in rule or rule[0] == "?" for rule in drafted("n:int", line, [4])[1:])


def test_text_with_a_form_reuses_the_tokens_of_the_samples():
    constraints = (
        "log는 알파벳 소문자, 숫자, 공백으로 이루어져 있습니다.;log의 원소는 '동작 수' 형식입니다."
    )
    lines = drafted("log:string[]", constraints, [["add 1", "drop 25"]])
    assert 'log in pattern("(add|drop) (1|25)")  # guessed' in lines


def test_relations_of_all_samples_are_guessed():
    lines = drafted("n:int a:int[]", "1 ≤ n ≤ 9;1 ≤ a[i] ≤ 9", [2, [4, 4]], [3, [2, 1, 2]])
    assert "a_len == n  # guessed" in lines
    lines = drafted("m:string[]", "m은 직사각형입니다.", [["S..", ".##"]], [["#.", "#S", ".."]])
    assert 'count(m, "S") == 1  # guessed' in lines


def test_what_cannot_be_described_gets_no_draft():
    assert drafted("cube:int[][][]", "", [[[[1]]]]) is None
    assert drafted("n:int", "1 ≤ n ≤ 5", ["text"]) is None
    assert drafted("n:int", "1 ≤ n ≤ 5") is None


def test_any_constraints_give_a_working_draft_or_none():
    words = "a s n a[i] a의 길이 s의 길이 ≤ < = 1 9 10^99999 이상 이하 ; ; ,"
    words += ' 는 중복 없 " [ ( Q_7 @ « 또는 #'
    rng = random.Random(1)
    texts = (" ".join(rng.choices(words.split(), k=25)) for _ in range(40))
    drafts = [drafted("a:int[] s:string n:int", text, [[1, 5], "x y", 3]) for text in texts]
    assert sum(map(bool, drafts)) > 30


def test_pairs_that_the_constraints_cover_in_full_get_no_graph_guess():
    constraints = "2 <= n <= 9;1 <= roads.length <= 20;0 <= u, v < n"
    story = "In a graph, roads[i] = [u, v]."
    lines = drafted("n:int roads:int[][]", constraints, [3, [[0, 1], [1, 2]]], story=story)
    assert lines[2:] == ["2 <= n <= 9", "1 <= roads_len <= 20", "0 <= u, v < n"]


@pytest.mark.parametrize(
    ("story", "is_doubted"),
    [
        ("No two values are equal.", True),
        ("Paint them such that no two are alike.", False),
        ("a의 원소는 항상 증가합니다.", True),
        ("순열 a를 뒤집으려고 합니다.", True),
        ("예를 들어 a는 순열입니다.", True),
        ("A valid cut can be:", False),
        ("The list that you return must be sorted.", False),
        ("A run is good if its values are distinct.", False),
        ("There is exactly one solution, and you should return it.", True),
        ("You are given a valid schedule a.", True),
        ("각 단어는 공백 하나로 구분됩니다.", True),
        ("All the cells are connected.", True),
        ("Return the number of distinct values.", False),
    ],
)
def test_story_is_doubted_for_a_promise_but_not_for_a_goal(story, is_doubted):
    lines = drafted("a:int[]", "1 <= a.length <= 9;1 <= a[i] <= 9", [[1, 2]], story=story)
    assert (f"? {story}" in lines) == is_doubted


@pytest.mark.parametrize(
    "story", ["정렬된 배열 a를 뒤집으려고 합니다.", "Given a sorted array a, find x."]
)
def test_order_in_the_story_is_kept(story):
    lines = drafted("a:int[]", "1 <= a.length <= 9;1 <= a[i] <= 9", [[1, 2]], story=story)
    assert lines[3:] == [f"sorted(a)  # guessed from: {story}"]


def test_promise_about_a_lone_number_is_doubted():
    assert "? 이진수 n이 주어집니다." in drafted(
        "n:int", "1 <= n <= 99", [10], story="이진수 n이 주어집니다."
    )


def test_notes_below_the_examples_are_constraints():
    constraints = "1 <= a.length <= 9;1 <= a[i] <= 9;a is sorted in ascending order."
    lines = drafted("a:int[]", constraints, [[1, 2]], story="## Example 1", heading="## Note")
    assert lines[1:] == ["1 <= a_len <= 9", "1 <= a <= 9", "sorted(a)"]


def test_order_of_neighbours_is_guessed():
    lines = drafted("a:int[]", "1 <= a.length <= 9;1 <= a[i] <= 99;a[i] < a[i + 1]", [[1, 2, 5]])
    assert {"distinct(a)  # guessed", "sorted(a)  # guessed"} <= set(lines)


@pytest.mark.parametrize("constraint", ["", ";All values of a are unique."])
def test_promise_about_an_unnamed_list_is_doubted_if_other_values_may_be_in_it(constraint):
    story, bounds = "It is guaranteed that the result has unique values.", "1 <= a.length <= 9"
    bounds += f";1 <= a[i] <= 99{constraint}"
    assert f"? {story}" in drafted(
        "a:int[] k:int", f"{bounds};1 <= k <= 9", [[1, 2], 3], story=story
    )
    assert f"? {story}" not in drafted("a:int[]", bounds, [[1, 2]], story=story)


@pytest.mark.parametrize(
    ("kind", "is_doubted"),
    [
        ("binary", False),
        ("non-empty binary search", False),
        ("heap-ordered binary", True),
        ("binary expression", True),
    ],
)
def test_tree_of_an_unknown_kind_is_doubted(kind, is_doubted):
    story = f"You are given the root of a {kind} tree."
    constraints = "The number of nodes is in the range [1, 9].;1 <= Node.val <= 9"
    lines = drafted("root:TreeNode", constraints, [[2, 1]], story=story)
    assert (f"? {story}" in lines) == is_doubted
