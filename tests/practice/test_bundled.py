"""Each solution in the checkout is a test, on every case there, added ones included."""

import pytest
from harness import ROOT, need_language_of, verdicts

from judge.languages.registry import LanguageRegistry
from judge.practice.submissions import is_unedited
from judge.workspace.layout import Workspace
from judge.workspace.sources import read_source

CATALOG = LanguageRegistry(ROOT)
WORKSPACE = Workspace(ROOT, CATALOG.allowances)
SOLUTIONS = [
    str(path.relative_to(ROOT))
    for problem in WORKSPACE.ids()
    for path in WORKSPACE.solutions(problem, CATALOG.extensions)
    if not is_unedited(CATALOG, read_source(path), WORKSPACE.spec(problem).function)
]
CITED = {
    "collision-blocked": ("4 10/##########/#......BR#/#.O......#/##########", 2),
    "collision-old-position": ("6 8/########/#.O....#/##B#..R#/#..##..#/##...###/########", 4),
    "simultaneous-hole": ("5 4/####/#.O#/#R.#/#B.#/####", 2),
}


def marked(solution):
    is_meant_to_fail = "/time_limit_exceeded/" in solution or "/wrong_answer/" in solution
    is_slow = is_meant_to_fail or solution.endswith((".java", ".js", ".cpp"))
    return pytest.param(solution, marks=[pytest.mark.slow] * is_slow)


@pytest.mark.parametrize("solution", list(map(marked, SOLUTIONS)))
def test_solution_gets_its_expected_verdict(space, solution):
    need_language_of(solution)
    space.copy_bundled(solution.split("/")[1])
    if (ROOT / solution).is_file():
        space.write(solution, (ROOT / solution).read_bytes())
    # .ci/run waits out the problem's own limit.
    limit = ["--time-limit", 1] if "/time_limit_exceeded/" in solution else []
    [result] = space.results(solution, *limit, "-j", 1)  # Other cores have tests of their own.
    assert result["ok"], (result["verdict"], result["message"])


@pytest.mark.slow
@pytest.mark.parametrize("reference", sorted(ROOT.glob("problems/*/solutions/reference.py")))
def test_a_course_reference_passes_and_its_recipes_match_their_digests(space, reference):
    """.ci/run verifies the course whole, but under one Python. This runs under each."""
    space.copy_bundled(reference.parents[1].name)
    [result] = space.results(reference.relative_to(ROOT), "-j", 1, "--time-limit", 20)
    assert result["verdict"] == "AC", result["message"]


@pytest.mark.parametrize("name", CITED)
def test_cited_case_is_as_published(name):
    board, answer = CITED[name]
    case = ROOT / "problems/marbles/cases" / name
    assert case.with_suffix(".in").read_text() == board.replace("/", "\n") + "\n"
    assert case.with_suffix(".out").read_text() == f"{answer}\n"
    assert "acmicpc.net/board/view/" in case.with_suffix(".hint").read_text()


def test_failure_view_shows_the_smallest_board_on_one_screen(bundled):
    wrong = bundled.read("solutions/marbles/wrong_answer/ignores_simultaneous_drop.py")
    bundled.write("mine.py", wrong)
    shown = bundled.judge("run", "mine.py", "-p", "marbles", status=1).stdout
    assert "Smallest failing case: both-fall-row" in shown
    assert "  input   expected   got\n  3 5     -1         1\n  #####\n  #BRO#\n" in shown
    assert "Hint: blue follows red into the hole" in shown
    assert "limits 8 s, 1056 MB" in shown
    assert len(shown.splitlines()) <= 40


def test_statement_follows_the_locale(bundled):
    english = bundled.judge("show", "13460", env={"LC_ALL": "C"}, status=0).stdout
    korean = bundled.judge("show", "marbles", env={"LC_ALL": "ko_KR.UTF-8"}, status=0).stdout
    assert english.startswith("# Marble Escape") and "## sample-1" in english
    assert "구슬" in korean and "구슬" not in english


def test_a_dialogue_that_only_fails_the_same_cases_is_not_a_known_mistake(bundled):
    reference = bundled.read("solutions/treasure/reference.py")
    nine_digs = reference.replace("while True:", "for _ in range(9):")
    stray = "for turn in range(10):\n        if turn == 9:\n            dig(0, 0)"
    known, other = (
        bundled.submit("a.py", text, "--quick", problem="treasure")
        for text in (nine_digs, reference.replace("while True:", stray))
    )
    assert verdicts(known) == verdicts(other)
    assert (known["mistake"], other["mistake"]) == ("one-dig-short", None)
