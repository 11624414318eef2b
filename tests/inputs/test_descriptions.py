"""The input notation: what it refuses, and that all it makes passes its own rules."""

import contextlib
import random
import re
from itertools import islice

import pytest
from descriptions import DESCRIPTIONS, described
from hypothesis import given
from hypothesis import strategies as st

from judge.inputs.check.validation import check, check_answer, read
from judge.inputs.generate.generator import generate
from judge.inputs.generate.random_values import SHAPES
from judge.inputs.notation.description import parse_description
from judge.inputs.notation.patterns import Pattern
from judge.inputs.shrink.described_edits import edits_for
from judge.inputs.shrink.edits import simplicity
from judge.model.errors import BadFile, InvalidInput
from judge.model.problem import Function, InputSpec

WORDS = [
    "N", "A", "s", "u", "v", "1", "0", "-3", "2.5", "10^3", '"a-z"', "[1, 2]", "<=", "<", "==",
    "!=", "in", ",", "+", "-", "*", "/", "%", "^", "(", ")", "and", "not", "len(s)", "sum(A)",
    "total(N)", "A[0]", "max(A)", "count(A, 1)", "distinct(A)", "sorted(u)", "prime(N)",
    "tree(N, u, v)", "simple(u, v)", "answer", "#", "?", 'pattern("a+")', "abs(u)",
]  # fmt: skip
LAYOUT_WORDS = ["N", "M", "A[N]", "g[M] joined", "N lines:", "N times:", "\n", "\n  ", '"x"', "|",
                "until end:", "s line", "[", ":", "N - 1", "a[N][M]", "e[M]: a b"]  # fmt: skip


@pytest.mark.parametrize("name", DESCRIPTIONS)
def test_what_is_generated_or_shrunk_passes_its_description(name):
    description = described(*DESCRIPTIONS[name])
    for seed in range(32):
        data = generate(description, seed, 1 + seed, SHAPES[seed % len(SHAPES)])
        check(description, data, with_guesses=True)
    assert data == generate(description, seed, 1 + seed, SHAPES[seed % len(SHAPES)])
    data = generate(description, 5, 12, "random")
    smaller = [each for edit in edits_for(description) for each in islice(edit(data), 5)]
    assert smaller
    for each in smaller:
        check(description, each, with_guesses=True)


@pytest.mark.parametrize(
    ("name", "sizes"),
    [("array", {"N": 100_000}), ("simple", {"N": 300, "M": 44_850}), ("block", {"N": 100}),
     ("visits", {"n": 100, "M": 200, "K": 1000}), ("words", {"N": 200, "L": 200})],
)  # fmt: skip
def test_the_largest_input_has_each_size_at_its_bound(name, sizes):
    description = described(*DESCRIPTIONS[name])
    values = read(description, generate(description, 1, 100, "random"))
    assert {word: values[word] for word in sizes} == sizes


def test_a_total_is_spent_on_one_test_and_on_many():
    rules = "1 <= T <= 50\n1 <= N <= 200\ntotal(N) <= 200\n1 <= A <= 9"
    description = described("T\nT times:\n  N\n  A[N]", rules)
    made = [generate(description, 1, 100, shape).split()[:2] for shape in ("random", "narrow")]
    assert made == [[b"1", b"200"], [b"50", b"4"]]


def test_a_tree_shrinks_to_the_part_that_matters():
    description = described("N\nN - 1 lines: u v", "2 <= N <= 200\n1 <= u, v <= N\ntree(N, u, v)")

    def has_a_fork(data):
        return any(data.split()[1:].count(vertex) >= 3 for vertex in data.split())

    best, before = generate(description, 1, 100, "equal"), None
    while best != before:
        before = best
        smaller = (each for edit in edits_for(description) for each in edit(before))
        best = next(
            (e for e in smaller if simplicity(e) < simplicity(best) and has_a_fork(e)), best
        )
    assert best.startswith(b"4\n")


@pytest.mark.parametrize(
    ("name", "given", "message"),
    [
        ("array", "2 3\n1 2", "line 1: K is 3 and N is 2, which breaks the rule `1 ≤ K ≤ N"),
        ("array", "2 1\n1", "line 2: the line ends before all 2 values of A"),
        ("array", "1 1\n1_0", "line 2: A is '1_0', which is not an integer"),
        ("array", "1 1\n1\n\n5", "should have ended"),
        ("dag", "3 2\n1 2\n2 4", "line 3: v is 4 and N is 3, which breaks"),
        ("dag", "2 2\n1 2\n2 1", "breaks the rule `acyclic(u, v)`"),
        ("dag", "2 999999999999\n1 2", "999,999,999,999 lines are needed"),
        ("marbles", "3 5\n#####\n#RxO#\n#####", "line 3: board is 'x'"),
        ("tests", "1\n4 1\n1 2\n2 1\n3 4\npaint 1", "`tree(N, u, v)`"),
        ("tests", "1\n2 1\n1 2\nwash 1", "line 4: it must hold paint or ask"),
        ("sentinel", "1 2", "the last line must be 0 0"),
        ("design", '["Jar", "put"]\n[[["a"]], ["a", 10]]', "line 2: coins is 10"),
        ("design", '["Jar", "total"]\n[[], []]', "the constructor has 0 arguments, not 1"),
        ("design", '["Jar", "total"]\n[[["a"]]]', "an argument list for each"),
        ("design", '["Jar", "shake"]\n[[["a"]], []]', "it must hold put or take or total"),
        ("floats", "0.1234567 3", "decimals(x) is 7"),
        ("block", "[[0, 0], [0]]", "a list has 1 items, not 2"),
        ("visits", '2\n[[0, 1, 1]]\n[["24:00", "25:00"]]', "line 3: start is '24:00'"),
    ],
)
def test_a_refusal_names_the_line_the_value_and_the_rule(name, given, message):
    with pytest.raises(InvalidInput, match=re.escape(message)):
        check(described(*DESCRIPTIONS[name]), given.encode())


@pytest.mark.parametrize(
    ("rules", "is_legal"),
    [
        ("1 <= M <= 9", True),
        ("M == K", True),
        ("N == M\n1 <= M <= 9  # guessed", True),
        ("N == M\n1 <= M <= 9", False),
        ("1 <= M <= N", False),
        ("1 <= N * M <= 50", False),
    ],
)
def test_a_grid_with_no_rows_is_legal_only_if_some_width_suits_it(rules, is_legal):
    spec = InputSpec("grid[N][M]\nK", f"0 <= N, K <= 9\n0 <= grid <= 9\n{rules}")
    with contextlib.nullcontext() if is_legal else pytest.raises(InvalidInput):
        check(parse_description(spec, Function()), b"[]\n3\n")


def test_guesses_refuse_only_generated_inputs():
    description = described("N  # guessed", "1 <= N <= 9  # guessed\nanswer != -1")
    for data in (b"10\n", b"1 2\n"):
        check(description, data)
        with pytest.raises(InvalidInput):
            check(description, data, with_guesses=True)
    check_answer(description, b"1\n", b"many words\n")
    with pytest.raises(InvalidInput, match="answer != -1"):
        check_answer(description, b"1\n", b"-1\n")


@pytest.mark.parametrize(
    ("layout", "rules", "line", "cause"),
    [
        ("A[N]\nN", "", 1, "N must be a single number that comes earlier"),
        ("N\nN times:", "", 2, "indented"),
        ("N", "1 <= N <= 9\nM > 1", 102, "M is not in the layout"),
        ("N", "__import__('os').system('true')", 101, "is not allowed"),
        ("N", "N <= 9^9^9", 101, "4,000 digits"),
        ("N", "N <= " + "-" * 100 + "1", 101, "nests deeper"),
        ("N", "N + 1", 101, "a condition is needed"),
        ("s", 's in "ab"\ns * 10^9 == s', 102, "cannot take text"),
        ("s", 's in pattern("(a{99}){99}")', 101, "2,000 states"),
        ("N M", "5 <= N <= M\n0 <= M <= 4", 101, "no value of"),
        ("N\nA[N]", "1 <= N <= 10^18", 101, "past the limit"),
        ("N\nA[N]", "5 <= N <= 9\n1 <= A <= 3\ndistinct(A)", 103, "no value of"),
        ("N", "1 <= N", 1, "N has no greatest value"),
        ("N", "24 <= N <= 28\nprime(N)", 102, "no input could be made that meets `prime(N)`"),
    ],
)
def test_a_bad_description_is_refused_with_its_line(layout, rules, line, cause):
    with pytest.raises(BadFile, match=re.escape(cause)) as caught:
        generate(described(layout, rules), 1, 10)
    assert caught.value.line == line


@pytest.mark.parametrize(
    ("layout", "cause"),
    [('Jar.calls[N]: "put" x\nsize', "the calls come last"), ("Jar.calls[N]: x", "quoted name")],
)
def test_bad_calls_of_a_design_are_refused(layout, cause):
    with pytest.raises(BadFile, match=cause):
        described(layout, is_call=True)


@pytest.mark.parametrize(
    ("function", "cause"),
    [(Function("Pot", style="design"), "the class is Pot, not Jar"), (Function(), "style: design")],
)
def test_calls_must_be_of_the_problems_class(function, cause):
    with pytest.raises(BadFile, match=cause):
        parse_description(InputSpec('Jar.calls[N]: "put" x', ""), function)


def test_any_rule_works_or_is_refused():
    rng, accepted = random.Random(1), 0
    for _ in range(400):
        left, right = (rng.choices(WORDS, k=rng.choice((0, 1, 1, 1, 2, 3))) for _ in range(2))
        rule = " ".join([*left, rng.choice(["<=", "==", "!=", "in", ""]), *right])
        with contextlib.suppress(BadFile):
            rules = f'1 <= N, A, u, v <= 4\ns in "ab"\n{rule}'
            description = described("N s\nA[N]\nN - 1 lines: u v", rules)
            check(description, generate(description, 1, 9), with_guesses=True)
            accepted += 1
    assert 20 < accepted < 380


def test_any_layout_reads_any_text_or_refuses():
    rng, accepted = random.Random(1), 0
    for _ in range(3000):
        layout = " ".join(rng.choices(LAYOUT_WORDS, k=rng.randint(0, 7)))
        text = "".join(rng.choices("012 \nx[],", k=rng.randint(0, 9)))
        with contextlib.suppress(BadFile, InvalidInput):
            check(described(layout, "", rng.random() < 0.5), text.encode())
            accepted += 1
    assert 5 < accepted < 2900


@given(
    st.sampled_from(["(a|b)*abb", "a?b{2,3}(ab)+", r"[^a]\d|", "(a*)*b"]),
    st.text("ab1", max_size=7),
)
def test_a_pattern_matches_as_a_regular_expression_does(pattern, text):
    assert Pattern(pattern).matches(text) == bool(re.fullmatch(pattern, text))


def test_shrinking_drops_vertices_of_a_complete_simple_graph():
    description = described("N M\nM lines: u v", "1 <= N <= 9\n1 <= u, v <= N\nsimple(u, v)")
    data = generate(description, 1, 100, "greatest")
    sizes = {each.split(b"\n")[0] for edit in edits_for(description) for each in edit(data)}
    assert data.startswith(b"9 36\n")
    assert b"8 28" in sizes


def test_shrinking_stops_among_invalid_candidates_when_time_is_up():
    description = described("N\nA[N]", "50 <= N <= 50\n1 <= A <= N\ndistinct(A)")
    answers = iter([True] * 5 + [False])  # One more question would raise an error.
    smaller_sizes = edits_for(description, lambda: next(answers))[1]
    assert not list(smaller_sizes(generate(description, 1, 100)))
    assert next(answers, None) is None


def test_the_contrast_shape_sets_great_lists_against_least_numbers():
    description = described("N K\nA[N]", "1 <= N <= 50\n1 <= K, A <= 10^9")
    values = read(description, generate(description, 1, 100, "contrast"))
    assert (values["N"], values["K"]) == (50, 1)
    assert min(values["A"]) > 10**9 - 10**4


def test_some_long_texts_of_brackets_are_balanced_and_some_are_not():
    description = described("20 lines: s", 's in "()[]"\n1 <= len(s) <= 60')
    texts = generate(description, 1, 100, "random").decode().split()
    assert set(map(len, texts)) == {60}
    for _ in range(30):
        texts = [re.sub(r"\(\)|\[\]", "", text) for text in texts]
    assert 0 < texts.count("") < 20


@pytest.mark.parametrize(
    ("rule", "shape", "last"), [("", "ascending", 5), ("distinct(A)", "equal", 1)]
)
def test_a_list_of_places_can_form_one_long_path(rule, shape, last):
    description = described("N\nA[N]", f"1 <= N <= 5\n1 <= A <= N\n{rule}")
    assert read(description, generate(description, 1, 100, shape))["A"] == [2, 3, 4, 5, last]


def test_a_size_shrinks_together_with_the_sum_that_it_gives():
    description = described("N\nA[N]\nb[4]", "2 <= N, A <= 9\n0 <= b <= 9\nsum(b) == N - 1")
    smaller = {each for edit in edits_for(description) for each in edit(b"3\n2 4 3\n0 2 0 0\n")}
    assert b"2\n2 4\n0 1 0 0\n" in smaller


def test_many_points_may_be_distinct_in_one_column_too():
    rules = "500 <= N <= 500\n1 <= x, y <= 600\ndistinct(x)\ndistinct(x, y)"
    description = described("N\nN lines: x y", rules)
    assert len(set(read(description, generate(description, 1, 50))["x"])) == 500
