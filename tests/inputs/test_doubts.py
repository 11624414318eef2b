"""Which guessed and unread lines bear on an input, and where a search looks."""

import pytest
from descriptions import DESCRIPTIONS, described

from judge.inputs.check.validation import check
from judge.inputs.generate.generator import generate
from judge.inputs.search import sources
from judge.inputs.search.sources import InputSources

LIST = "N\nA[N]"
SAMPLE = b"3\n5 3 8\n", b"8\n"


def sources_for(rules, layout=LIST, cases=(SAMPLE,)):
    return InputSources(described(layout, rules), cases)


def doubts(rules, data, answer=b"1\n", **others):
    return sources_for(rules, **others).doubter.doubts(data, answer).lines


@pytest.mark.parametrize(
    ("guess", "data", "doubt"),
    [
        ("distinct(A)", b"2\n1 2\n", None),
        ("distinct(A)", b"2\n2 2\n", "this input breaks it"),
        ("A <= 50", b"1\n50\n", None),
        ("A <= 10^5", b"1\n105\n", None),
        ("A <= 10^5", b"1\n106\n", "no sample has A as high as 106"),
    ],
)
def test_guess_bears_only_on_an_input_that_breaks_it_or_needs_it(guess, data, doubt):
    stated = "1 <= N <= 9\n1 <= A" + (" <= 50" if "distinct" in guess else "")
    wanted = (f"{guess}  # guessed; {doubt}",) if doubt else ()
    assert doubts(f"{stated}\n{guess}  # guessed", data) == wanted


def test_bounds_that_may_be_on_each_others_values_are_safe_where_they_overlap():
    rules = "2 <= N <= 20  # guessed\n1 <= A <= 50  # guessed"
    assert not doubts(rules, b"2\n2 20\n")
    assert "A as low as 1" in doubts(rules, b"2\n1 20\n")[0]
    assert "A as high as 21" in doubts(rules, b"2\n2 21\n")[0]


def test_guessed_layout_is_confirmed_by_samples_of_different_sizes():
    cases, layout = [SAMPLE, (b"1\n4\n", b"4\n")], "N  # guessed\nA[N]"
    assert not doubts("1 <= N, A <= 9", b"2\n1 1\n", layout=layout, cases=cases)
    assert doubts("1 <= N, A <= 9", b"2\n1 1\n", None, layout=layout, cases=cases)


def test_fixed_size_beside_a_number_is_not_confirmed():
    cases = [(b"1\n4 4\n", b""), (b"1\n5 5\n", b"")]
    assert doubts("1 <= N, A <= 9", b"2\n4 4\n", layout="N  # guessed\nA[2]", cases=cases)


def test_guessed_bound_always_bears_where_no_reference_answered():
    assert doubts("1 <= N <= 9\n1 <= A <= 50  # guessed", b"1\n5\n", None)


def test_guesses_always_bear_where_no_statement_was_read():
    assert doubts("3 <= N <= 3  # guessed\n3 <= A <= 8  # guessed", b"3\n5 5 5\n")


def test_range_of_an_index_is_sure_once_the_samples_reach_its_ends():
    rules = "1 <= N <= 9\n1 <= A <= N  # guessed"
    assert not doubts(rules, b"4\n4 4 1 1\n", cases=[(b"2\n2 1\n", b"")])
    assert doubts(rules, b"4\n4 4 1 1\n", cases=[(b"3\n2 1 1\n", b"")])


def test_guessed_layout_bears_on_other_sizes_and_guessed_letters_on_new_ones():
    rules, layout = '1 <= N <= 9\ns in "a-z"  # guessed', "N  # guessed\ns[N] joined"
    others = {"layout": layout, "cases": [(b"2\nab\n", b"")]}
    assert not doubts(rules, b"2\nbb\n", **others)
    assert "sizes" in doubts(rules, b"1\nb\n", **others)[0]
    assert "'c'" in doubts(rules, b"2\nbc\n", **others)[0]


def test_unread_lines_bear_on_all_but_a_sample_and_the_likeliest_comes_first():
    rules = (
        "1 <= N, A <= 9\ndistinct(A)  # guessed\n? It is calm.\n? No duplicates.\n? A way exists."
    )
    assert not doubts(rules, SAMPLE[0])
    assert doubts(rules, b"1\n5\n")[0] == "? It is calm."
    assert doubts(rules, b"2\n5 5\n")[1] == "? No duplicates."
    assert doubts(rules, b"1\n5\n", b"-1\n")[1] == "? A way exists."


def test_line_on_the_size_of_the_answer_bears_only_on_a_large_one():
    rules = "1 <= N, A <= 9\n? The answer fits in a 32-bit integer."
    assert not doubts(rules, b"1\n5\n", b"999999999\n")
    assert doubts(rules, b"1\n5\n", b"3000000000\n") and doubts(rules, b"1\n5\n", None)


@pytest.mark.parametrize(
    "line",
    [
        "답은 항상 존재하며 2^31-1보다 작다.",
        "A unique answer fits in 32 bits.",
        "답이 2보다 작은 경우는 없다.",
    ],
)
def test_line_that_says_more_about_the_answer_always_bears(line):
    assert doubts(f"1 <= N, A <= 9\n? {line}", b"1\n5\n") == (f"? {line}",)


def test_line_that_bounds_the_answer_by_a_number():
    rules = "1 <= N, A <= 9\n? 방법의 수는 항상 5000보다 작거나 같다."
    assert not doubts(rules, b"1\n5\n", b"4999\n") and doubts(rules, b"1\n5\n", b"5001\n")


def widened(rules):
    made = sources_for(rules)
    inputs = (made.make(sources.WIDENED, seed, 8, "narrow") for seed in range(60))
    return [list(map(int, each.split()[1:])) for each in inputs]


def test_widening_goes_beyond_what_only_the_samples_suggest():
    lists = widened("3 <= N <= 3  # guessed\n1 <= A <= 9\ndistinct(A)  # guessed")
    assert {1, 3, 4} <= set(map(len, lists))
    assert any(len(set(each)) < len(each) for each in lists)
    assert all(1 <= value <= 9 for each in lists for value in each)


def test_widening_keeps_what_the_statement_suggests():
    lists = widened("2 <= N <= 9  # guessed\n1 <= A <= 9\ndistinct(A)  # guessed from: No twins.")
    assert all(2 <= len(set(each)) == len(each) for each in lists)


@pytest.mark.parametrize("name", DESCRIPTIONS)
def test_edited_samples_pass_the_description_and_vary(name):
    description = described(*DESCRIPTIONS[name])
    sample = generate(description, 1, 8)
    made = InputSources(description, [(sample, b"")], [7, 256])
    inputs = {made.make(sources.EDITED_SAMPLE, seed, 6, "narrow") for seed in range(20)}
    for data in inputs:
        check(description, data, with_guesses=True)
    assert len(inputs) >= 10


def test_guess_that_chance_cannot_meet_does_not_end_a_search():
    rules = "3 <= N <= 3\n1 <= A <= 10^9\nA[0] * A[2] == 40  # guessed"
    made = sources_for(rules + "\nA[0] + A[2] == 13 and A[1] * 7 == 21 + A[0] - 5  # guessed")
    check(made.description, made.make(sources.RANDOM, 1, 90, "greatest"), with_guesses=True)


@pytest.mark.parametrize(
    ("layout", "rules", "sample", "like", "unlike"),
    [
        ("N\nA[N]", "1 <= N, A <= 9", "3\n1 4 4", "2\n2 2", "2\n3 2"),
        ("N K\nA[N]", "1 <= N, K, A <= 9", "2 9\n5 4", "2 3\n2 1", "2 2\n2 1"),
        ("N\nN lines: g[N]", "1 <= N <= 9\ng in [0, 1]", "3\n1 0 0\n0 0 1\n0 0 1",
         "3\n1 1 0\n0 0 0\n0 1 1", "3\n1 1 0\n0 1 0\n0 0 0"),
        ("s", 's in "()"\n1 <= len(s) <= 9', "(())", "()()", "))(("),
        ("a line\nb line", 'a, b in "a-z "\n1 <= len(a), len(b) <= 9', "x y\ny", "u v\nu",
         "u v\nw"),
    ],
    ids=["sorted", "below", "regions", "balanced", "names"],
)  # fmt: skip
def test_under_an_unread_line_an_input_like_the_samples_is_surer(
    layout, rules, sample, like, unlike
):
    doubter = sources_for(f"{rules}\n? It is fair.", layout, [(sample.encode(), b"1")]).doubter
    surer, other = (doubter.doubts(each.encode(), b"1") for each in (like, unlike))
    assert surer.rank < other.rank


def test_negative_bound_that_may_have_no_exponent_is_safe_only_as_it_was_written():
    rules = "1 <= N <= 9\n-10^5 <= A <= 10^5  # guessed"
    assert not doubts(rules, b"1\n-105\n") and doubts(rules, b"1\n-106\n")
