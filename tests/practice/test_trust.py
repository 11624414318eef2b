"""Nothing is blamed on a solution until the reference, description and case have been checked."""

import pytest
from harness import SUM, verdicts

PRODUCT = "a, b = map(int, input().split())\nprint(a * b)\n"
UNSIGNED = "a, b = map(int, input().split())\nprint(abs(a) + b)\n"
PAIR = "input: {layout: a b, rules: '-9 <= a, b <= 9'}"
SAMPLE = {"sample-1": ("2 3\n", "5\n")}


def said(done):
    return " ".join((done.stdout + done.stderr).split())


@pytest.mark.parametrize(
    ("reference", "cause"),
    [(PRODUCT, "expected '5', got '6'"), ("open('input.txt')", "the input arrives on stdin")],
)
@pytest.mark.parametrize("is_named", [False, True])
def test_a_reference_that_fails_a_sample_is_never_used(space, reference, cause, is_named):
    space.problem("sum", SAMPLE, PAIR)
    space.write("mine.py", SUM)
    space.write("brute.py" if is_named else "solutions/sum/reference.py", reference)
    named, before = ("--reference", "brute.py") if is_named else (), space.files()
    report = space.json("stress", "mine.py", "-p", "sum", "--save", "x", *named, status=2)
    assert (report["verdict"], report["rounds"], report["found"]) == ("JE", 0, False)
    assert "fails the case sample-1" in report["message"] and cause in report["message"]
    for words in (("hint", "mine.py", "-p", "sum"), ("generate", "sum"), ("add", "sum", "x")):
        assert "fails the case sample-1" in space.refusal(*words, *named, stdin="1 1\n")
    assert [name for name in space.files() if not name.startswith(".judge")] == before


def test_a_wrong_reference_supplies_no_answer_to_a_run(space):
    space.problem("sum", SAMPLE | {"open": ("1 1\n", None)}, reference_py=PRODUCT)
    assert verdicts(space.submit("mine.py", SUM)) == {"sample-1": "AC", "open": "JE"}
    assert space.submit("mine.py", SUM, "--input", "-", stdin="1 1\n")["verdict"] == "JE"
    done = space.judge("add", "sum", "ones", "--answer", "2", stdin="1 1\n", status=0)
    assert "as given, since the reference" in said(done)


def test_a_brute_force_is_excused_a_sample_that_is_too_deep_for_it(space):
    deep = "def f(a, b): return f(a - 1, b + 1) if a > 0 else a + b\n"
    deep += "print(f(*map(int, input().split())))"
    space.problem("sum", SAMPLE | {"sample-2": ("5000 1\n", "5001\n")}, reference_py=deep)
    space.write("generator.py", "print(-1, 0)")
    space.write("mine.py", UNSIGNED)
    assert space.json("stress", "mine.py", "-p", "sum", "--generator", "generator.py")["certain"]


@pytest.mark.slow
def test_a_reference_that_fails_another_case_makes_no_certain_counterexample(space):
    space.problem("sum", SAMPLE | {"minus": ("-1 0\n", "-1\n")}, PAIR, reference_py=UNSIGNED)
    space.write("mine.py", SUM)
    report = space.json("stress", "mine.py", "-p", "sum", "--save", "x", status=2)
    assert not report["certain"] and "fails the case minus" in report["doubts"][0]
    assert not space.files("testcases")
    hint = ("hint", "mine.py", "-p", "sum")
    for words in (hint, (*hint, "--input", "-"), ("generate", "sum")):
        assert "fails the case minus" in space.refusal(*words, stdin="-2 0\n")


def test_with_no_sample_a_reference_that_fails_on_everything_is_soon_given_up(space):
    space.problem("sum", {}, PAIR, reference_py="open('input.txt')")
    space.write("mine.py", SUM)
    report = space.json("stress", "mine.py", "-p", "sum", "--rounds", 500, status=2)
    assert report["rounds"] < 50 and "input.txt" in report["message"]


@pytest.mark.parametrize("mark", ["", "  # guessed"])
def test_a_description_that_refuses_a_sample_makes_no_input(space, mark):
    spec = f"input:\n  layout: |\n    N M{mark}\n  rules: 1 <= N, M <= 9"
    lines = "print(int(input()) + int(input()))"
    space.problem("sum", {"sample-1": ("2\n3\n", "5\n")}, spec, reference_py=lines)
    space.write("mine.py", lines + "  # mine")
    report = space.json("stress", "mine.py", "-p", "sum", status=2)
    assert report["verdict"] == "JE" and "refuses the case sample-1" in report["message"]
    assert "refuses the case sample-1" in space.refusal("generate", "sum")
    assert space.files("problems/sum/cases") == ["sample-1.in", "sample-1.out"]
    for words in (("add", "sum", "x"), ("run", "mine.py", "-p", "sum", "--input", "-")):
        done = space.judge(*words, stdin="1\n1\n", status=0 if mark else 2)
        assert mark or "refuses the case sample-1" in done.stderr


def test_an_odd_space_is_cleaned_or_named(adder):
    pasted = "5\u00a06\u200b\n"
    done = adder.judge("add", "sum", "pasted", "--answer", "11", stdin=pasted, status=0)
    assert adder.read("testcases/sum/pasted.in") == "5 6\n" and "U+00A0" in done.stderr
    adder.judge("add", "sum", "kept", "--answer", "11", "--force", stdin=pasted, status=0)
    assert "line 1 of kept.in holds U+00A0" in adder.submit("a.py", SUM)["message"]
    adder.write("problems/sum/problem.yaml", "title: Sum\ninput: {layout: a b}")
    assert "line 1, column 2: U+00A0" in adder.submit("a.py", SUM)["message"]


def test_no_answer_is_left_beside_another_input(space):
    space.problem("sum", SAMPLE, PAIR)
    space.write("sure.py", SUM)
    space.write("mine.py", UNSIGNED)
    space.judge("stress", "mine.py", "-p", "sum", "--reference", "sure.py", status=1)
    assert space.files(".judge/found") == ["sum.in", "sum.out"]
    space.write("mine.py", "assert '9' not in input()")
    space.judge("stress", "mine.py", "-p", "sum", status=1)
    assert space.files(".judge/found") == ["sum.in"]


def test_hint_blames_no_line_where_several_answers_are_right(space):
    space.problem("sum", SAMPLE, "many_answers: true")
    space.write("mine.py", PRODUCT)
    report = space.json("hint", "mine.py", "-p", "sum", status=1)
    assert not (report["lines"] or report["edit_found"])
    assert report["doubts"] == space.submit("mine.py", PRODUCT)["notices"] != []


@pytest.mark.slow
def test_a_mistyped_answer_is_the_suspect_where_the_reference_agrees_with_the_solution(space):
    space.problem("sum", SAMPLE, reference_py=SUM)
    space.write("testcases/sum/typo.in", "4 4\n")
    space.write("testcases/sum/typo.out", "9\n")
    assert "added/typo is the suspect" in space.submit("mine.py", SUM)["notices"][0]
    report = space.json("hint", "mine.py", "-p", "sum", status=1)
    assert not report["lines"] and "added/typo is the suspect" in report["doubts"][0]
    # A true failure beside it still gets its hint.
    space.write("mine.py", "a, b = map(int, input().split())\nprint(a + a)\n")
    report = space.json("hint", "mine.py", "-p", "sum", "--show-edit", status=1)
    assert "a + b" in report["edit"]["after"].replace("b + a", "a + b") and report["doubts"]


@pytest.mark.slow
def test_every_failure_says_which_encoding_was_taken(space):
    quoted = "It\u2019s\n"
    space.problem("sum", {"1": ("", quoted.encode("cp1252"))})
    right = f"print({quoted.strip()!r})"
    assert "1.out was read as CP949" in space.submit("a.py", right)["message"]
    hinted = space.json("hint", "a.py", "-p", "sum", status=1)
    assert not hinted["lines"] and "is read as CP1252; save that as UTF-8" in hinted["doubts"][0]

    space.problem("other", {})
    answer = ("--answer-file", "problems/sum/cases/1.out")
    assert "read as CP949" in said(space.judge("add", "other", "x", *answer, stdin="1\n"))
    assert "read as CP949" in said(space.judge("run", "a.py", "-p", "other", status=1))

    space.write("problems/sum/cases/1.out", quoted)
    assert "b.py was read as CP949" in space.submit("b.py", right.encode("cp1252"))["message"]
