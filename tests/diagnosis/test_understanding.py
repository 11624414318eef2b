"""Diagnosis, replays and mutation scores."""

import itertools
import shutil

import pytest
from harness import ROOT

from judge.judging.problem_programs import ProblemPrograms
from judge.judging.runtime import Runtime
from judge.languages.registry import LanguageRegistry
from judge.practice.explain import explain
from judge.workspace.files.text import clean_bytes
from judge.workspace.layout import Workspace

REFERENCE = "n = int(input())\nprint(n * 2 if n < 10 else n + 100)\n"
CASES = {n: (f"{n}", f"{n * 2 if n < 10 else n + 100}") for n in (3, 9, 10, 50)}
MISTAKES = """
no_answer: "-1"
mistakes:
  - {id: border, advice: Ten is large., edits: [{find: "< 10", replace: "<= 10"}]}
  - {id: gives-up, advice: Go on., edits: [{find: "n + 100", replace: "-1"}]}
"""


@pytest.fixture
def known(space):
    space.problem("sum", CASES, reference_py=REFERENCE, mistakes_yaml=MISTAKES)
    return space


@pytest.mark.parametrize(
    ("answer", "mistake"),
    [
        ("n + n if n < 11 else 100 + n", "border"),
        ("n * 2 if n < 10 else None", "gives-up"),
        ("n * 2 if n < 10 else min([])", "gives-up"),
        ("n * 2 if n < 10 else n", None),
        ("0 if n == 10 else n * 2 if n < 10 else n + 100", None),
        ("0 if n == 3 else n * 2 if n < 11 else n + 100", None),
    ],
)
def test_a_mistake_is_named_only_when_every_answer_matches(known, answer, mistake):
    assert known.submit("a.py", f"n = int(input())\nprint({answer})")["mistake"] == mistake


def test_part_of_the_cases_is_no_evidence(known):
    wrong = REFERENCE.replace("< 10", "< 11")
    for flags in (["--only", "10"], ["--fail-fast"]):
        assert known.submit("a.py", wrong, *flags)["mistake"] is None


def test_broken_mistakes_never_block_a_verdict(known):
    known.write("problems/sum/mistakes.yaml", "mistakes: [")
    assert known.judge("run", status=0).stderr == ""
    known.write("sum.py", "print(0)")
    assert "no mistake can be named" in known.judge("run", "sum.py", status=1).stderr


@pytest.mark.parametrize(
    ("edit", "fault"),
    [
        ("{find: absent, replace: x}", "extra no longer applies"),
        ("{find: '100', replace: '(100)'}", "extra is caught by no case"),
        ("{find: '< 10', replace: '< 20'}", "no case tells the mistakes border and extra apart"),
        ("{find: '100', replace: '('}", "extra does not build"),
    ],
)
def test_verify_checks_the_mistakes(known, edit, fault):
    known.write(
        "problems/sum/mistakes.yaml", f"{MISTAKES}  - {{id: extra, advice: a, edits: [{edit}]}}"
    )
    assert fault in known.judge("verify", status=1).stdout


@pytest.mark.slow
@pytest.mark.parametrize("problem", ["marbles", "marble-path", "block", "carts"])
def test_the_cases_catch_and_tell_apart_every_known_mistake(bundled, problem):
    shutil.rmtree(bundled.root / "solutions" / problem)  # Each solution is a test of its own.
    shutil.rmtree(bundled.root / "problems" / problem / "solutions")
    reference, spec = f"solutions/{problem}/reference.py", f"problems/{problem}/problem.yaml"
    bundled.write(reference, (ROOT / reference).read_text())
    bundled.write(spec, bundled.read(spec).replace("track: search\n", ""))  # .ci/run checks that.
    assert bundled.json("verify", problem)["problems"][0]["faults"] == []


@pytest.mark.slow
def test_mutation_proposes_the_missing_case(space):
    space.problem(
        "sum",
        {n: CASES[n] for n in (3, 9, 50)},
        reference_py=REFERENCE,
        generator_py="import random\nprint(random.randint(8, 12))",
    )
    [report] = space.json("verify", "--mutate", status=1)["problems"]
    survivors = {(each["after"], each["input"]) for each in report["mutation"]["survivors"]}
    assert survivors == {("n <= 10", "10\n"), ("11", "10\n")}
    space.judge("add", "sum", "ten", stdin="10", status=0)
    assert "catch 11 of 11 changes" in space.judge("verify", "--mutate", status=0).stdout


def test_replay_shows_boards_side_by_side(bundled):
    shown = bundled.judge("explain", "marbles", "simultaneous-hole", status=0).stdout
    assert shown.startswith(
        "start      1. up      2. right\n"
        "# # # #    # # # #    # # # #\n"
        "# . O #    # R O #    # . * #\n"
        "# R . #    # B . #    # . B #\n"
    )


@pytest.mark.parametrize(
    ("problem", "given"), [("marbles", "3 5\n#####\n#BRO#\n#####"), ("carts", "[[1, 4, 3, 2]]")]
)
def test_replay_says_when_there_is_no_way(bundled, problem, given):
    assert (
        "no way" in bundled.judge("explain", problem, "--input", "-", stdin=given, status=0).stdout
    )


def test_replay_refusals(bundled):
    assert "is invalid" in bundled.refusal("explain", "carts", "--input", "-", stdin="[[1]]")
    assert "the nearest is 'sample-1'" in bundled.refusal("explain", "block", "sample1")
    assert "write problems/treasure/explain.py" in bundled.refusal("explain", "treasure")


@pytest.mark.slow
@pytest.mark.parametrize("problem", ["marbles", "block", "carts"])
def test_a_replay_is_as_long_as_the_answer(problem):

    workspace = Workspace(ROOT, LanguageRegistry().allowances)
    with Runtime(LanguageRegistry(), 1) as engine:
        helpers = ProblemPrograms(engine, workspace.problem(problem))
        for case in (case for case in workspace.cases(problem) if case.answer):
            replay, answer = explain(helpers, case.input), int(clean_bytes(case.answer))
            if answer > 0:
                assert len(replay.steps) == answer + 1, case.name
                assert all(a.marks != b.marks for a, b in itertools.pairwise(replay.steps))
            else:
                assert replay.summary.startswith("There is no way"), case.name
