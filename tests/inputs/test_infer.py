"""Drafts of descriptions for problems that read standard input."""

import random

import pytest

from judge.inputs.check.validation import check
from judge.inputs.generate.generator import generate
from judge.inputs.infer import infer
from judge.inputs.infer.phrases import normalize, ranges
from judge.inputs.notation.description import parse_description

ARRAY = """## 입력
첫째 줄에 상자의 수 N(1 ≤ N ≤ {})이 주어진다.
둘째 줄에 N개의 정수가 주어진다. 각 정수는 1,000 이하의 자연수이다.
"""
ENGLISH = r"""Input
The first line contains one integer $t$ ($1 \le t \le 10^4$) — the number of test cases.
The first line of each test case contains one integer $n$ ($1 \le n \le 2 \cdot 10^5$).
The second line contains $n$ integers $a_1, a_2, \ldots, a_n$ ($0 \le a_i \le 10^9$).
The sum of $n$ over all test cases does not exceed $2 \cdot 10^5$.
Output
Print one number."""
BLOCK = r"""Constraints
- 1 \leq N, M \leq 100
- 1 \leq A_i \leq 10^9
- 1 \leq L_i \leq R_i \leq N
- All input values are integers.
Input
The input is given from Standard Input in the following format:
N M
A_1 A_2 \ldots A_N
L_1 R_1
\vdots
L_M R_M
Output
Print the sums."""


def drafted(statement, *samples):
    spec = infer(statement, [each.encode() for each in samples], None)
    description = parse_description(spec)
    for data in (*map(str.encode, samples), generate(description, 1, 15)):
        check(description, data, True)
    return spec.layout.splitlines(), spec.rules.splitlines()


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("10만 이하의 자연수", "1", "100000"),
        ("2보다 크거나 같고, 1,000보다 작은 정수", "2", "999"),
        ("절댓값이 10<sup>9</sup>을 넘지 않는", "-10^9", "10^9"),
        ("between 3 and 2×10⁵", "3", "2*10^5"),
    ],
)
def test_bounds_in_prose(text, low, high):
    assert [(each.low, each.high) for each in ranges(normalize(text))] == [(low, high)]


@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_a_fully_read_page_has_no_guess(end):
    page = ARRAY.format("100,000") + "## 서브태스크 1\nN ≤ 5\n"
    draft = drafted(page.replace("\n", end), f"3{end}1 2 3{end}")
    assert draft == (["N", "a[N]"], ["1 <= N <= 100000", "1 <= a <= 1000"])


def test_a_flattened_power_is_a_guess():
    rules = drafted(ARRAY.format("105"), "3\n5 2 7\n")[1]
    assert rules[:2] == ["1 <= N <= 10^5  # guessed", "1 <= N"]


def test_a_bound_that_a_sample_breaks_goes():
    rules = drafted(ARRAY.format("2"), "3\n5 2 7\n")[1]
    assert "N <= 3  # guessed" in rules
    assert any(rule.startswith("? 첫째") for rule in rules)


def test_a_promise_in_the_story_is_kept_as_unread():
    rules = drafted("답은 항상 존재한다.\n" + ARRAY.format(9), "3\n5 2 7\n")[1]
    assert "? 답은 항상 존재한다." in rules


def test_english_prose_with_several_tests():
    layout, rules = drafted(ENGLISH, "2\n3\n4 0 4\n1\n7\n")
    assert layout == ["t", "t times:", "  n", "  a[n]"]
    assert {"0 <= a <= 10^9", "total(n) <= 2 * 10^5"} <= set(rules)


def test_a_format_block_gives_the_layout():
    assert drafted(BLOCK, "2 2\n5 6\n1 2\n2 2\n") == (
        ["N M", "A[N]", "M lines: L R"],
        ["1 <= N, M <= 100", "1 <= A <= 10^9", "1 <= L <= R <= N"],
    )


def test_a_tree_is_guessed_from_the_sample():
    page = "입력\n첫 줄에 N(2 ≤ N ≤ 50)이 주어진다. 다음 N-1개의 줄에 도로의 양 끝 u, v가 주어진다."
    layout, rules = drafted(page, "4\n1 2\n3 2\n2 4\n")
    assert layout[1] == "N - 1 lines: u v"
    assert "tree(N, u, v)  # guessed" in rules


def test_samples_alone_give_their_own_words():
    rules = drafted("", "3\n09:30\n11:05\n23:59\n")[1]
    assert 'a in ["09:30", "11:05", "23:59"]  # guessed' in rules


@pytest.mark.slow
def test_odd_pages_give_a_working_draft_or_none():
    rng = random.Random(1)
    pieces = [*(ARRAY + ENGLISH + BLOCK).split(" "), "9" * 5000, "(" * 50, "10^99^99", '"', "\0"]
    samples = [b"2\n1 2\n", b'a # "\n', b"\xff 1.5\n", b"0\n", b"2\nx 1\ny\n", b"", b"1\n\n1"]
    drafts = 0
    for sample in samples * 4:
        if spec := infer(" ".join(rng.choices(pieces, k=80)), [sample], None):
            check(parse_description(spec), sample, True)
            drafts += 1
    assert drafts > 10


def test_a_format_block_with_strings_of_a_stated_length():
    page = "Input\nIt has the following format:\nH W\nS_1\n:\nS_H\nS_i is a string of length W."
    assert drafted(page, "2 3\n.#.\n##.\n")[0] == ["H W", "H lines: S[W] joined"]


def test_a_guessed_layout_refuses_no_case():
    spec = infer("입력\nN, K가 주어진다. (1 ≤ N ≤ 5)", [b"3\n1 2 3\n"], None)
    assert "1 <= N <= 5  # guessed" in spec.rules
    check(parse_description(spec), b"6\n1 2 3 4 5 6\n")


def test_a_bound_on_a_count_without_a_name_goes_to_that_count():
    statement = """## 입력
첫째 줄에 마을의 수가 주어진다. 마을의 수는 80 이하인 양의 정수이다.
둘째 줄에 길의 수가 주어진다. 이어서 한 줄에 하나씩 길이 잇는 두 마을의 번호가 주어진다.
"""
    _, rules = drafted(statement, "5\n3\n1 2\n2 5\n4 1\n")
    assert {"1 <= N <= 80  # guessed", "1 <= a <= N  # guessed"} <= set(rules)


def test_blank_lines_between_tests():
    page = "입력\n첫 줄에 테스트 케이스의 수 T가 주어진다. 각 케이스는 빈 줄로 시작한다."
    layout, _ = drafted(page, "2\n\n3\n4 0 4\n\n2\n7 1\n")
    assert layout[1:] == ["T times:", '  ""', "  N", "  a[N]"]


def test_a_large_sample_is_studied():
    assert drafted(ARRAY.format("9,000"), "5000\n" + "12 " * 5000)[0] == ["N", "a[N]"]


def test_a_bound_of_ten_may_have_lost_its_exponent():
    assert "1 <= N <= 10  # guessed" in drafted(ARRAY.format("10"), "3\n5 2 7\n")[1]


def test_a_bound_without_a_name_goes_to_an_edges_weight():
    page = """입력
첫째 줄에 도시의 수 N(2 ≤ N ≤ 50)과 도로의 수 M(1 ≤ M ≤ 99)이 주어진다.
다음 M개의 줄에 두 도시의 번호와 통행료가 주어진다. 통행료는 700 이하의 자연수이다."""
    rules = drafted(page, "4 2\n1 2 30\n4 2 9\n")[1]
    assert {"1 <= c <= 700  # guessed", "1 <= a <= N  # guessed"} <= set(rules)


def test_numbered_commands_that_the_story_spells_out():
    page = """1 i v: i번 값을 v로 바꾼다. (1 ≤ i ≤ N, 1 ≤ v ≤ 500)
2 i j: 구간의 합을 구한다. (1 ≤ i ≤ j ≤ N)
입력
첫째 줄에 N, M(1 ≤ N, M ≤ 99)이 주어진다. 다음 M개의 줄에 쿼리가 주어진다."""
    layout, rules = drafted(page, "5 4\n1 4 2\n2 1 3\n1 2 9\n2 2 5\n")
    assert layout[1] == 'M lines: "1" i v | "2" i j'
    assert "1 <= i <= j <= N  # guessed" in rules


def test_a_grid_with_a_bound_in_the_story_and_listed_values_is_certain():
    page = """한 변이 N(2 ≤ N ≤ 40)인 밭이 있다.
입력
첫째 줄에 N이 주어진다. 다음 N개의 줄에 밭의 지도가 주어진다. 각 칸은 0 또는 1이다."""
    assert drafted(page, "2\n0 1\n1 1\n", "3\n0 0 1\n1 0 1\n0 0 0\n") == (
        ["N", "N lines: a[N]"],
        ["2 <= N <= 40", "a in [0, 1]"],
    )


def test_a_sum_over_the_tests_leaves_no_doubt():
    page = ENGLISH.replace("The sum", "It is guaranteed that the sum")
    spec = infer(page, [b"2\n3\n4 0 4\n1\n7\n"], None)
    assert parse_description(spec).doubts == []


def test_a_guess_does_not_keep_a_size_from_its_bound():
    rules = drafted("상자의 색은 서로 다르다.\n" + ARRAY.format("5,000"), "3\n5 2 7\n")[1]
    assert not any("distinct" in rule for rule in rules)


def test_a_count_that_only_the_sample_suggests_is_a_guess():
    page = "입력\n첫째 줄에 N, M, K가 주어진다. 둘째 줄부터 M+K+1번째 줄까지 a, b가 주어진다."
    assert drafted(page, "5 2 2\n1 7\n2 8\n3 9\n4 6\n")[0][0] == "N M K  # guessed"
