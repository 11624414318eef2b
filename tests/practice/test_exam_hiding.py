"""While an exam is open, no command shows what its problems hide."""

import pytest
from exam_course import SECRETS, SMALL_ONLY, at, code, lay_out_course, snapshot, start

from judge.cli.main import COMMANDS

MINE = "solutions/turn/mine.py"
ALLOWED = [
    *(f"run {MINE} --format {form}" for form in ("table", "json", "markdown", "junit", "html")),
    "run",
    "run turn --all -v --show-output",
    "run wrong.py -p turn --format html",
    "run wrong.py -p turn --only *",
    f"run {MINE} --input own.txt",
    "add turn own --input own.txt --answer 1",
    "show turn",
    "list",
    "list --due",
    "start turn --lang js",
    "exam status",
    "exam status --format json",
]
REFUSED = [
    f"run {MINE} --only hidden*",
    f"run {MINE} --cases problems/turn/cases",
    f"run {MINE} --cases problems",
    f"stress {MINE}",
    f"stress {MINE} wrong.py --format json",
    f"hint {MINE}",
    "hint wrong.py --cases problems/turn",
    "add turn own --input own.txt",
    "show turn --hint",
    "show turn --editorial",
    "explain turn",
    "explain turn hiddenname",
    "describe turn --prompt",
    "generate turn",
    "generate turn --answers",
    "verify",
    "verify turn --mutate",
    "grade class --no-sandbox",
    "next",
]


@pytest.fixture
def exam(space):
    """An exam on a problem that has been failed twice, so its results are cached and recorded."""
    lay_out_course(space)
    for comment in ("# first", ""):
        space.write(MINE, code("turn", SMALL_ONLY) + comment)
        assert "7770001" in space.judge("run", "--quick", status=1).stdout
    start(space, "samsung", "--problems", "turn")
    for name in (MINE, "class/ann/turn.py"):
        space.write(name, code("turn", SMALL_ONLY))
    space.write("wrong.py", "print(0)")
    space.write("own.txt", "5000\n5001\n")
    return space


def assert_nothing_shown(done):
    for secret in (*SECRETS, "10001", "reference.py"):
        assert secret not in done.stdout + done.stderr, done.args


def test_every_command_that_reads_a_problem_is_tried_here():
    tried = {each.split()[0] for each in ALLOWED + REFUSED}
    assert set(COMMANDS) - tried == {"new", "import", "init", "doctor", "completion", "schema"}


def test_what_still_runs_shows_nothing_hidden(exam):
    for command in ALLOWED:
        done = exam.judge(*command.split())
        assert done.returncode < 2, done
        assert_nothing_shown(done)
    [listed] = (each for each in exam.json("list")["problems"] if each["id"] == "turn")
    assert (listed["tags"], listed["track"], listed["last_mistake"]) == ([], None, None)
    assert listed["attempts"] == 2 and not listed["solved"]


def test_the_rest_is_refused_even_when_time_is_up(exam):
    before = snapshot(at(exam, "23:00"))
    for command in REFUSED:
        done = exam.judge(*command.split(), status=2)
        assert "judge exam finish" in done.stderr or "no case matches" in done.stderr, done
        assert_nothing_shown(done)
    assert snapshot(exam) == before


def test_the_samples_and_the_users_own_cases_run(exam):
    exam.judge("add", "turn", "own", "--answer", "10001", "--input", "own.txt", status=0)
    [result] = exam.results(MINE, status=1)
    verdicts = [(case["name"], case["verdict"]) for case in result["cases"]]
    assert verdicts == [("sample-1", "AC"), ("added/own", "WA")]
    assert result["groups"] == []
    shown = " ".join(exam.judge("run", MINE, "--input", "own.txt", status=0).stdout.split())
    assert "hidden until you finish the exam" in shown


def test_other_problems_are_open_and_finishing_opens_this_one(exam):
    assert "telltale" in exam.judge("show", "maze", "--hint", status=0).stdout
    exam.judge("exam", "finish", status=0)
    assert "7770001" in exam.judge("run", status=1).stdout
    assert "telltale" in exam.judge("show", "turn", "--hint", status=0).stdout
