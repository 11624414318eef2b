"""A learner's way through a course: next, hints, the editorial, starting again and the list."""

import contextlib
import shutil
import sqlite3

import pytest
from harness import ROOT, SUM, need_language_of
from promised import attempts, lay_out, make

HISTORY = ".judge/history.sqlite3"
CASES = {"sample-1": ("1 2\n", "3\n"), "2": ("20 22\n", "42\n")}
LESSONS = {
    "one": ("basics", 1, "easy"),
    "two": ("basics", 2, "hard"),
    "three": ("basics", 10, "easy"),
    "grid": ("search", 1, "easy"),
    "maze": ("search", 2, "medium"),
}


@pytest.fixture
def course(space):
    for name, (track, order, difficulty) in LESSONS.items():
        spec = f"track: {track}\norder: {order}\ndifficulty: {difficulty}\nminutes: 5\n"
        space.problem(name, CASES, spec + "tags: [telltale]\ncomplexity: O(1)")
    space.problem("brought", CASES)
    space.write("problems/one/solutions/reference.py", SUM)
    space.write("problems/one/hints.md", "1. Look.\n2. Think\n   twice.\n3. Add.\n")
    space.write("problems/one/hints.ko.md", "1. 보세요.\n2. 생각하세요.\n3. 더하세요.\n")
    space.write("problems/one/editorial.md", "# Why\n\nAddition does it.\n")
    return space


def solve(space, problem, text=SUM, status=0):
    space.write(f"solutions/{problem}/mine.py", text)
    return space.judge("run", "-p", problem, "--quick", status=status).stdout


def chosen(space, *flags):
    report = space.json("next", *flags, status=0)
    return report["problem"], report["reason"]


def listed(space, problem):
    return next(each for each in space.json("list")["problems"] if each["id"] == problem)


def test_next_shows_the_first_problem_and_writes_its_starter(course):
    shown = course.judge("next", status=0).stdout
    assert shown.startswith("One · basics 1 of 3 · easy · about 5 minutes\n")
    assert "## sample-1" in shown and "telltale" not in shown
    assert shown.endswith("in solutions/one/mine.py, then: judge run -p one\n")
    assert "still the starter" in course.refusal("run", "-p", "one")
    assert course.json("next") == {
        "format": 1, "problem": "one", "reason": "unfinished", "file": "solutions/one/mine.py"
    }  # fmt: skip


def test_next_climbs_across_the_tracks_and_keeps_each_ones_order(course):
    for expected in ("one", "grid", "maze", "two", "three"):
        assert chosen(course) == (expected, "new")
        assert "Next: judge next" in solve(course, expected)
    assert course.json("next") == {"format": 1, "problem": None, "reason": None, "file": None}
    assert "Nothing is left" in course.judge("next", status=0).stdout


def test_a_failed_problem_stays_in_hand_with_its_file_untouched(course):
    chosen(course)
    assert "judge show one --hint" in solve(course, "one", "print(3)", status=1)
    assert chosen(course) == ("one", "unfinished")
    assert course.read("solutions/one/mine.py") == "print(3)"
    course.judge("start", "maze", status=0)
    assert chosen(course) == ("maze", "unfinished")
    solve(course, "maze")
    assert chosen(course) == ("one", "unfinished")


def test_a_track_can_be_chosen(course):
    chosen(course)
    assert chosen(course, "--track", "Search") == ("grid", "new")
    assert "choose from basics, search" in course.refusal("next", "--track", "dp")
    assert course.judge("list", "--track", "basics", "--ids").stdout == "one\ntwo\nthree\n"


def test_a_drawn_problem_hides_its_track_until_it_is_solved(course):
    first = course.judge("next", "--random", status=0).stdout.splitlines()[0]
    assert "basics" not in first and "search" not in first
    assert course.judge("next", status=0).stdout.splitlines()[0] == first


def test_the_language_is_remembered(course):
    assert course.json("next", "--lang", "c++")["file"] == "solutions/one/mine.cpp"
    solve(course, "one")
    assert course.json("next")["file"] == "solutions/grid/mine.cpp"
    assert "mine.cpp" in course.judge("start", "maze", status=0).stdout
    assert "klingon" in course.refusal("next", "--lang", "klingon")


def test_next_needs_a_workspace_and_a_course(space):
    assert "judge init" in space.refusal("next")
    assert space.files() == []
    space.problem("sum", CASES)
    assert "no problem here has a `track`" in space.refusal("next")


def test_hints_come_one_at_a_time_and_are_recorded(course):
    def hint(locale="C"):
        return course.judge("show", "one", "--hint", env={"LC_ALL": locale}, status=0).stdout

    assert hint() == "Hint 1 of 3: Look.\n"
    assert hint("ko_KR.UTF-8") == "Hint 2 of 3: 생각하세요.\n"
    assert "Add." in (last := hint()) and "--editorial" in last and "Look." not in last
    assert "Hint 2 of 3: Think twice." in hint()
    assert (listed(course, "one")["hints_seen"], listed(course, "two")["hints_seen"]) == (3, 0)
    assert "two has no hints" in course.refusal("show", "two", "--hint")


def test_hints_are_read_as_people_save_them(course):
    course.write(
        "problems/two/Hints.MD", "# Hints\r\n\r\n1) Café.\r\n\r\n2) B\r\n".encode("utf-16")
    )
    assert course.judge("show", "two", "--hint", status=0).stdout == "Hint 1 of 2: Café.\n"


def test_the_editorial_is_recorded_and_tags_wait_for_it_or_a_pass(course):
    assert "telltale" not in course.judge("show", "one").stdout + course.judge("list").stdout
    shown = course.judge("show", "one", "--editorial", status=0).stdout
    assert "Addition does it." in shown and "telltale" in shown and "reference.py" in shown
    assert listed(course, "one")["editorial_seen"]
    solve(course, "two")
    assert "Tags: telltale" in course.judge("show", "two").stdout
    assert "two has no editorial" in course.refusal("show", "two", "--editorial")


def test_starting_again_keeps_every_old_file_and_reopens_the_problem(course):
    for text in (SUM, SUM + "# second\n"):
        solve(course, "one", text)
        course.judge("start", "one", "--again", status=0)
    assert course.read("solutions/one/earlier/mine-1.py") == SUM
    assert course.read("solutions/one/earlier/mine-2.py") == SUM + "# second\n"
    assert "still the starter" in course.refusal("run", "-p", "one")
    assert chosen(course) == ("one", "unfinished")
    solve(course, "one", SUM + "# second\n")  # The same code as before is a new attempt.
    assert chosen(course) == ("grid", "new")


def test_the_list_shows_each_tracks_progress(course):
    solve(course, "one")
    solve(course, "two", "print(3)", status=1)
    chosen(course)
    lines = [" ".join(line.split()) for line in course.judge("list").stdout.splitlines()]
    assert {"basics 1 of 3 ✓one ✗two three", "search 0 of 2 >grid maze"} <= set(lines)
    assert any(line.startswith("brought ") for line in lines)
    keys = "track", "difficulty", "due", "hints_seen"
    assert [listed(course, "two")[key] for key in keys] == ["basics", "hard", None, 0]
    assert [listed(course, "brought")[key] for key in keys] == [None, None, None, 0]


def test_a_problems_own_solutions_are_judged_only_on_request_and_are_no_progress(course):
    assert "nothing to judge" in course.refusal("run", "one")
    [result] = course.results("one", "--all", status=0)
    assert result["solution"] == "problems/one/solutions/reference.py"
    assert listed(course, "one")["attempts"] == 0
    course.judge("add", "one", "more", stdin="4 5", status=0)
    assert course.read("testcases/one/more.out") == "9\n"


def assert_study_goes_on(course, words):
    for command in ("next", "show one --hint", "show one --editorial", "start one --again"):
        assert course.judge(*command.split(), status=0).stderr.count(words) == 1, command
    assert course.read("solutions/one/earlier/mine-1.py") == SUM
    assert "PASS" in solve(course, "one")


def test_a_damaged_history_costs_no_verdict_and_no_file(course):
    solve(course, "one")
    damaged = course.write(HISTORY, (course.root / HISTORY).read_bytes()[:5000]).read_bytes()
    assert_study_goes_on(course, "is damaged")
    assert (course.root / HISTORY).read_bytes() == damaged


@pytest.mark.slow
def test_a_locked_history_costs_no_verdict_and_no_file(course):
    solve(course, "one")
    with contextlib.closing(sqlite3.connect(course.root / HISTORY)) as other:
        other.execute("BEGIN EXCLUSIVE")
        assert_study_goes_on(course, "is locked")
    assert listed(course, "one")["solved"]


def test_an_older_workspace_gains_the_course_and_keeps_its_files_and_history(space):
    release = ROOT / "tests/promises/61624a6"
    space.environment["JUDGE_NOW"] = "2026-12-29T12:00"  # before any of its reviews is due
    lay_out(space, release)
    before = {name: (space.root / name).read_bytes() for name in space.files()}
    progress = space.json("list")["problems"]
    space.judge("init", status=0)
    assert before == {name: (space.root / name).read_bytes() for name in before}
    assert chosen(space, "--lang", "js") == ("frost-spells", "new")
    space.judge("show", "frost-spells", "--hint", status=0)
    now = {each["id"]: each for each in space.json("list")["problems"]}
    assert [now[each["id"]] for each in progress] == progress
    assert now["frost-spells"]["hints_seen"] == 1
    assert attempts(space.root / HISTORY) == attempts(release / "history.sqlite3")
    with contextlib.closing(sqlite3.connect(space.root / HISTORY)) as history:
        assert history.execute("PRAGMA user_version").fetchone() == (1,)  # 61624a6 still opens it.
    space.write("mine.py", space.read("problems/frost-spells/solutions/reference.py"))
    passed = make(space.root, "judge", "FILE=mine.py", "PROBLEM=frost-spells")
    assert "Next: judge next" in passed  # That release's Makefile has no such target.
    assert "problems existed already" in space.judge("init", status=0).stdout


@pytest.mark.slow
@pytest.mark.parametrize(
    ("language", "problem", "model"),
    [
        ("python", "frost-spells", "reference.py"),
        ("python", "night-desk", "reference.py"),
        ("javascript", "frost-spells", "spell_lengths.js"),
        ("javascript", "night-desk", "minute_by_minute.js"),
        ("cpp", "snowplough", "step_by_step.cpp"),
        ("cpp", "pond-banks", "flood_fill.cpp"),
        ("java", "ink-spread", "GivenAndReceived.java"),
        ("java", "arrow-tiles", "QuarterTurns.java"),
    ],
)
def test_from_next_through_a_failure_and_a_hint_to_a_pass(space, language, problem, model):
    need_language_of(model)
    space.copy_bundled(problem, "goat-meadow")
    file = space.json("next", "--lang", language)["file"]
    assert file.startswith(f"solutions/{problem}/mine.")
    space.write(file, space.read(file) + ("pass\n" if language == "python" else ";\n"))
    assert space.results("-p", problem, "--quick", status=1)[0]["verdict"] == "WA"
    assert "Hint 1 of 3" in space.judge("show", problem, "--hint", status=0).stdout
    space.write(file, space.read(f"problems/{problem}/solutions/{model}"))
    space.judge("run", "-p", problem, status=0)
    following = space.json("next")
    assert following["file"] == file.replace(problem, "goat-meadow")


def test_starting_again_in_another_language_leaves_only_the_new_starter(course):
    solve(course, "one")
    course.judge("start", "one", "--again", "--lang", "cpp", status=0)
    assert course.files("solutions/one") == ["earlier/mine-1.py", "mine.cpp"]
    assert course.json("next")["file"] == "solutions/one/mine.cpp"
    assert "begun" in course.judge("list", "--track", "basics").stdout


def test_a_language_that_cannot_be_called_gives_way(space):
    space.copy_bundled("night-desk")
    assert space.json("next", "--lang", "cpp")["file"].endswith("mine.cpp")
    assert space.json("next", "--lang", "rust")["file"].endswith("mine.cpp")
    (space.root / "solutions/night-desk/mine.cpp").unlink()
    assert "This one is in Python" in space.judge("next", status=0).stderr
    assert space.files("solutions") == ["night-desk/mine.py"]


def test_the_hint_command_given_a_problem_points_to_its_hints(course):
    assert "judge show one --hint" in course.refusal("hint", "one")


def test_without_a_history_the_later_hints_can_still_be_found(space):
    assert "frost-spells/hints.md" in space.judge("show", "frost-spells", "--hint").stderr


def test_a_handed_in_solutions_folder_earns_nothing_for_what_came_with_it(space):
    space.copy_bundled("marble-path")
    shutil.copytree(space.root / "solutions", space.root / "class/eve/solutions")
    space.write("class/eve/solutions/marble-path/mine.py", "print(-1)")
    [result] = space.json("grade", "class", "--no-sandbox")["results"]
    assert result["solution"].endswith("mine.py") and result["verdict"] == "WA"
