"""Mock exams from start to report: each kind, the draw, the clock and what is kept."""

import json
import os
import signal
import time

import pytest
from exam_course import (
    LESSONS,
    NOT_LARGEST,
    RIGHT,
    SECRETS,
    SMALL_ONLY,
    at,
    code,
    column,
    lay_out_course,
    snapshot,
    start,
    submit,
)
from harness import ROOT, wait_until
from promised import make

KIND = "minutes: 30\nshows: counts\nscore: cases\nproblems:\n  - turn\n  - {track: [DP, graphs]}\n"


@pytest.fixture
def course(space):
    return lay_out_course(space)


def has_secret(done):
    return any(secret in done.stdout + done.stderr for secret in SECRETS)


def test_a_compiled_file_does_not_replace_a_submission(course):
    start(course, "samsung")
    submit(course, "turn", status=0)
    course.write("solutions/turn/mine.py", b"\x7fELF\2\1\1" + bytes(range(200)))
    assert "is not text" in course.refusal("exam", "submit", "solutions/turn/mine.py")
    assert column(course.json("exam", "status"), "submissions") == [1, 0]


def test_samsung_shows_only_the_samples_and_scores_all_or_nothing_at_the_end(course):
    assert start(course, "samsung") == ["turn", "maze"]
    assert "still the starter" in course.refusal("exam", "submit", "solutions/turn/mine.py")
    wrong = submit(at(course, "10:30"), "turn", SMALL_ONLY, status=0)
    assert "Submission 1 to turn is saved, with 2 h 30 min left." in wrong.stdout
    assert "PASS  1 of 1 case passed" in wrong.stdout and not has_secret(wrong)
    assert "FAIL  0 of 1 case passed" in submit(course, "maze", "0", status=1).stdout
    submit(course, "maze", status=0)
    status = course.json("exam", "status")
    assert (status["kind"], status["seconds_left"], status["is_over"]) == ("samsung", 9000, False)
    assert (column(status, "submissions"), column(status, "score")) == ([1, 2], [None, None])
    assert not any(each["attempts"] for each in course.json("list")["problems"])

    report = at(course, "11:00").judge("exam", "finish", status=0).stdout
    assert report.startswith("samsung exam · 100 of 200 points · 2 h spent of 4 h\n")
    assert "7770001" in report and "a known mistake: overflows" in report
    assert "telltale" in report and report.endswith("judge next --track simulation\n")
    assert "judge run -p turn" in report and "judge show turn --hint" in report
    assert at(course, "15:00").judge("exam", "finish", status=0).stdout == report
    status = course.json("exam", "status")
    assert (column(status, "score"), status["is_over"]) == ([0, 100], True)
    listed = {each["id"]: each for each in course.json("list")["problems"]}
    assert (listed["maze"]["solved"], listed["maze"]["due"]) == (True, "2027-03-05")
    assert (listed["turn"]["attempts"], listed["turn"]["last_mistake"]) == (1, "overflows")


def test_kakao_rises_and_shows_counts_for_each_group(course):
    ids = start(course, "kakao")
    assert [LESSONS[each][1] for each in ids] == ["easy"] * 2 + ["medium"] * 3 + ["hard"] * 2
    slow = submit(course, ids[0], NOT_LARGEST, status=1)
    words = " ".join(slow.stdout.split())
    assert "accuracy 3 of 3 60 efficiency 0 of 1 40 FAIL 60 of 100 points." in words
    as_json = submit(course, ids[1], SMALL_ONLY, "--format", "json", status=1)
    assert [g["passed"] for g in json.loads(as_json.stdout)["submission"]["groups"]] == [2, 0]
    assert not has_secret(slow) and not has_secret(as_json)
    assert "It does not build" in submit(course, ids[2], "a +", status=1).stdout
    assert "PASS  100 of 100" in submit(course, ids[3], status=0).stdout
    scores = [60, 0, 0, 100, 0, 0, 0]
    assert column(course.json("exam", "status"), "score") == scores
    assert column(course.json("exam", "finish", status=0), "score") == scores


def test_pccp_is_call_style_and_scores_by_cases_passed(course):
    ids = start(course, "pccp")
    assert ids[::3] == ["count", "maze"] and set(ids[1:3]) == {"heap", "line"}
    for problem, answer in zip(ids, (RIGHT, SMALL_ONLY, NOT_LARGEST), strict=False):
        assert not has_secret(submit(course, problem, answer, "--format", "json", status=0))
    course.write("solutions/maze/mine.py", code("maze"))
    assert "maze has changes to submit" in course.judge("exam", "status").stdout
    assert "solutions/maze/mine.py was not submitted" in course.judge("exam", "finish").stdout
    report = course.json("exam", "finish")
    assert (column(report, "score"), column(report, "points")) == ([100, 40, 60, 0], [100] * 4)
    assert report["problems"][1]["result"]["mistake"] == "overflows"
    assert [group["passed"] for group in report["problems"][1]["result"]["groups"]] == [2, 0]
    assert "accuracy 2 of 3 60" in " ".join(course.judge("exam", "finish").stdout.split())


def test_interview_shows_the_first_failing_case_and_no_more(course):
    first, second = start(course, "interview")
    for flags in ((), ("--format", "json")):
        shown = submit(course, first, SMALL_ONLY, *flags, status=1).stdout
        assert "case 2 of 4" in shown and "7770002" in shown
        assert not any(secret in shown for secret in SECRETS[2:])
    submit(course, first, status=0)
    submit(course, second, status=0)
    submit(course, second, NOT_LARGEST, status=1)  # The last one counts.
    course.write(f"solutions/{second}/mine.py", code(second))
    assert f"{second} has changes to submit" in course.judge("exam", "status").stdout
    assert column(course.json("exam", "finish"), "score") == [100, 0]


def test_unsolved_problems_are_drawn_first_and_old_files_are_kept(course):
    for problem in set(LESSONS) - {"maze", "tree"}:
        course.submit(f"solutions/{problem}/mine.py", code(problem), problem=problem, status=0)
    assert set(start(course, "interview")) == {"maze", "tree"}
    course.judge("exam", "finish", status=0)
    assert "solutions/turn/earlier/mine-1.py" in course.judge("exam", "start", "samsung").stdout
    assert course.read("solutions/turn/earlier/mine-1.py") == code("turn")
    assert course.files("solutions/maze") == ["mine.py"]
    course.judge("exam", "finish", status=0)
    assert course.files(".judge/exams") == ["1.json", "latest.json"]


def test_a_wide_slot_leaves_a_narrow_one_its_only_problem(course):
    slots = "[{track: [dp, search]}, {track: [dp, graphs]}, {track: [search, dp]}]"
    course.write("tight.yaml", KIND.split("problems")[0] + f"problems: {slots}")
    assert sorted(start(course, "tight.yaml")) == ["line", "maze", "tree"]


def test_a_study_groups_own_kind(course):
    course.write("exams/Friday.YML", KIND.replace("\n", "\r\n").encode("utf-16"))
    assert "Friday " in course.judge("exam", status=0).stdout
    first, second = start(course, "friday", "--lang", "js")
    assert first == "turn" and second in ("line", "tree")
    assert course.files("solutions/turn") == ["mine.js"]
    assert course.json("exam")["seconds_left"] == 1800


def test_the_users_own_cases_earn_and_cost_nothing(course):
    start(course, "kakao", "--problems", "Turn")
    course.judge("add", "turn", "typo", "--answer", "5", stdin="1\n1\n", status=0)
    submit(course, "turn", status=0)
    assert column(course.json("exam", "finish"), "score") == [100]


def test_a_late_submission_does_not_count(course):
    start(course, "kakao", "--problems", "turn,parse", "--minutes", "1.5")
    submit(at(course, "09:01:29"), "turn", status=0)
    assert "time is up" in submit(at(course, "09:01:30"), "parse", status=2).stderr
    status = course.json("exam", "status")
    assert (status["seconds_left"], status["is_over"]) == (0, True)
    report = at(course, "23:00").json("exam", "finish")
    assert (column(report, "submissions"), column(report, "score")) == ([1, 0], [100, 0])
    assert report["seconds_spent"] == 90
    assert "no exam is running" in submit(course, "parse", status=2).stderr


@pytest.mark.parametrize(("reply", "status"), [(b"\n", 2), (b"Y\n", 0)])
def test_on_a_terminal_finish_asks_about_unsubmitted_work(course, reply, status):
    start(course, "samsung")
    course.write("solutions/turn/mine.py", code("turn"))
    keyboard, terminal = os.openpty()
    os.write(keyboard, reply)
    with course.start("exam", "finish", stdin=terminal) as judge:
        assert "turn has changes to submit" in judge.communicate(timeout=60)[1]
    os.close(keyboard)
    os.close(terminal)
    assert (judge.returncode, course.json("exam", "status")["is_over"]) == (status, status == 0)


def test_the_clock_is_the_walls(course):
    del course.environment["JUDGE_NOW"]
    start(course, "pccp", "--minutes", "0.005")
    wait_until(lambda: course.json("exam", "status")["is_over"])
    assert "time is up" in submit(course, "maze", status=2).stderr


def test_what_was_submitted_counts_whatever_becomes_of_the_file(course):
    start(course, "samsung")
    course.write("answers/helper.py", "def add(a, b): return a + b\n")
    path = course.write("answers/a.py", "from helper import add\n" + code("turn", "add(a, b)"))
    course.judge("exam", "submit", path, "-p", "turn", status=0)
    for name in course.files("answers"):
        (course.root / "answers" / name).unlink()
    assert column(course.json("exam", "finish", status=0), "score") == [100, 0]


def test_a_broken_problem_gives_no_score_rather_than_none_of_the_points(course):
    start(course, "kakao", "--problems", "turn")
    broken = course.write("problems/turn/cases/hiddenname.in", "7770001\nx\n")
    assert not has_secret(submit(course, "turn", status=2))
    assert column(course.json("exam", "finish", status=2), "score") == [None]
    broken.write_text("7770001\n1\n")
    assert column(course.json("exam", "finish", status=0), "score") == [100]
    assert column(course.json("exam", "status"), "score") == [100]


def test_a_kill_while_judging_loses_no_submission(course):
    start(course, "kakao", "--problems", "turn")
    gate = course.root / "gate"
    waits = f"import os, time\nwhile not os.path.exists({str(gate)!r}): time.sleep(0.01)\n"
    file = course.write("solutions/turn/mine.py", waits + code("turn"))
    with course.start("exam", "submit", file) as judge:
        assert "is saved" in judge.stdout.readline()
        judge.kill()
    gate.touch()
    status = course.json("exam", "status")
    assert (column(status, "submissions"), column(status, "score")) == ([1], [100])


@pytest.mark.slow
def test_a_kill_at_any_moment_loses_nothing_that_was_acknowledged(course):
    def killed(delay, *arguments):
        with course.start("exam", *arguments) as judge:
            time.sleep(delay)
            judge.send_signal(signal.SIGKILL)
            return judge.stdout.read()

    start(course, "kakao", "--problems", "turn")
    began = time.monotonic()
    file = course.write("solutions/turn/mine.py", code("turn"))
    course.judge("exam", "submit", file, fresh=True, status=0)
    delays = [(time.monotonic() - began) * step / 16 for step in range(4, 20)]
    count = 1
    for delay in delays:
        is_acknowledged = "is saved" in killed(delay, "submit", file)
        [now] = column(course.json("exam", "status", status=0), "submissions")
        assert count + is_acknowledged <= now <= count + 1
        count = now
    for delay in delays:
        killed(delay, "finish")
    report = course.json("exam", "finish", status=0)
    assert (column(report, "submissions"), column(report, "score")) == ([count], [100])
    assert len(start(course, "samsung")) == 2


def test_submissions_at_once_are_all_kept(course):
    start(course, "samsung")
    file = course.write("solutions/turn/mine.py", code("turn"))
    judges = [course.start("exam", "submit", file) for _ in range(3)]
    receipts = sorted(judge.communicate()[0].split(" to ")[0] for judge in judges)
    assert receipts == ["Submission 1", "Submission 2", "Submission 3"]


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("minutes: 30", "minutes: soon", ":1: minutes must be a number of minutes"),
        ("minutes: 30", "minutes: 0", ":1: minutes must be a number of minutes"),
        ("minutes: 30\n", "", "needs a value for 'minutes'"),
        ("counts", "everything", ":2: shows must be one of samples, counts, failure"),
        ("score:", "scoring:", ":3: unknown key 'scoring'; the nearest is 'score'"),
        ("\n  - turn\n  - {track: [DP, graphs]}", " 2", ":4: problems must be a list"),
        ("- turn", "- tern", ": there is no problem 'tern'"),
        ("{track: [DP, graphs]}", "turn", ": turn is named twice"),
        ("track: [DP, graphs]", "difficulty: cruel", ":6: difficulty must be one of"),
        ("DP", "dpp", ": there is no track 'dpp'; choose from basics,"),
        ("[DP, graphs]", "[]", ":6: track needs a value"),
        ("- turn", "-", ":5: each item of problems must be a problem's id"),
        ("]}", "", "check the indentation"),
        ("minutes", "format: 2\nminutes", "format 2 is unknown"),
    ],
)
def test_a_bad_exam_file_changes_nothing(course, old, new, words):
    course.write("exams/ours.yaml", KIND.replace(old, new))
    before = snapshot(course)
    error = course.refusal("exam", "start", "ours")
    assert error.startswith("judge: exams/ours.yaml") and words in error
    assert snapshot(course) == before


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ("start pccp", "too few problems: pccp needs 4, and the course here fills 3"),
        ("start olympiad", "choose from interview, kakao, pccp, samsung"),
        ("start missing.yaml", "missing.yaml: cannot be read"),
        ("start", "needs a KIND"),
        ("start samsung --problems turn,nothing", "there is no problem 'nothing'"),
        ("start samsung --problems ,", "--problems needs ids"),
        ("start samsung --problems heap", "heap cannot be scored: it has no cases"),
        ("start interview --minutes -1", "is not a number of minutes"),
        ("start interview --lang klingon", "klingon"),
        ("status --minutes 5", "--minutes goes only with `exam start`"),
        ("status", "no exam is running"),
        ("finish", "no exam is running"),
        ("submit mine.py", "no exam is running"),
    ],
)
def test_a_refused_command_changes_nothing(course, arguments, words):
    (course.root / "problems/heap/cases").rename(course.root / "problems/heap/old")
    before = snapshot(course)
    assert words in course.refusal("exam", *arguments.split())
    assert snapshot(course) == before


def test_a_second_start_or_another_problem_changes_nothing(course):
    start(course, "samsung")
    course.write("solutions/turn/mine.py", "# half done")
    course.write("solutions/tree/mine.py", code("tree"))
    before = snapshot(course)
    assert "tree is not in this exam" in course.refusal("exam", "submit", "solutions/tree/mine.py")
    for clock in ("09:30", "20:00"):
        assert "samsung exam is still open" in at(course, clock).refusal("exam", "start", "samsung")
    assert snapshot(course) == before


def test_a_start_that_cannot_finish_moves_no_file(course):
    course.write("solutions/turn/mine.py", "# half done")
    (course.root / "solutions/maze/mine.py").mkdir(parents=True)
    course.write("problems/tree/problem.yaml", "title: T\ngroups: {a: {points: 1, cases: zero}}")
    before = snapshot(course)
    assert "is not a file" in course.refusal("exam", "start", "samsung")
    assert "no group takes" in course.refusal("exam", "start", "pccp", "--problems", "turn,tree")
    assert snapshot(course) == before


def test_a_problem_that_is_gone_does_not_keep_the_exam_open(course):
    start(course, "pccp", "--problems", "turn,maze,tree")
    for problem in ("turn", "maze"):
        submit(course, problem, status=0)
    for problem in ("turn", "tree"):
        (course.root / "problems" / problem).rename(course.root / problem)
    assert column(course.json("exam", "finish", status=2), "score") == [None, 100, 0]
    course.judge("next", status=0)


def test_a_file_keeps_its_place_whichever_folder_it_was_submitted_from(course):
    start(course, "samsung")
    folder = course.write("solutions/turn/mine.py", code("turn", SMALL_ONLY)).parent
    course.judge("exam", "submit", "mine.py", cwd=folder, status=0)
    assert "judge stress solutions/turn/mine.py" in course.judge("exam", "finish").stdout


def test_an_exam_is_a_review(course):
    def due():
        return {each["id"]: each["due"] for each in course.json("list")["problems"] if each["due"]}

    for problem in ("turn", "maze", "tree"):
        course.submit(f"solutions/{problem}/mine.py", code(problem), problem=problem, status=0)
    course.environment["JUDGE_NOW"] = "2027-03-03T09:00"
    start(course, "interview", "--problems", "turn,maze,tree,heap,line")
    for problem in ("turn", "heap", "line"):
        submit(course, problem, SMALL_ONLY, status=1)
    for problem in ("maze", "heap"):
        submit(course, problem, status=0)
    course.judge("exam", "finish", status=0)
    dates = due()
    assert dates.pop("maze") > "2027-03-12"
    assert dates == {"turn": "2027-03-04", "tree": "2027-03-05", "heap": "2027-03-05"}
    course.submit("solutions/tree/mine.py", code("tree"), problem="tree", status=0)
    assert due()["tree"] > "2027-03-12"


def test_a_report_replaces_an_exams_report_and_not_the_users_notes(course):
    course.write("notes.txt", "Monday's exam · what went wrong\n")
    for action in ("start samsung", "status", "finish", "status"):
        course.judge("exam", *action.split(), "-o", "report.txt", status=0)
    assert "is not a report" in course.refusal("exam", "status", "-o", "notes.txt")


def test_a_damaged_record_is_kept_and_costs_no_verdict(course):
    start(course, "samsung")
    course.write(".judge/exams/latest.json", '{"kind": "sams')
    assert "latest.json: is damaged" in course.refusal("exam", "start", "pccp")
    assert course.submit("a.py", code("turn"), problem="turn")["verdict"] == "AC"
    assert course.read(".judge/exams/latest.json") == '{"kind": "sams'


def test_a_damaged_history_costs_no_exam(course):
    course.write(".judge/history.sqlite3", "not a database, and long enough to tell" * 9)
    start(course, "samsung")
    submit(course, "turn", status=0)
    assert column(course.json("exam", "finish", status=0), "score") == [100, 0]


def test_a_record_of_format_1_opens(course):
    source = {"path": "a.py", "main": "a.py", "files": {"a.py": "cHJpbnQoMyk="}}
    group = {"name": "accuracy", "points": 100, "cases": 4, "passed": 2, "failed": 2}
    mark = {"verdict": "WA", "score": 50, "groups": [group]}
    record = {
        "format": 1, "kind": "ours", "shows": "counts", "scoring": "cases", "started": 1.7e9,
        "seconds": 60, "problems": [{"id": "turn", "points": 100, "file": "a.py"}],
        "submissions": [{"problem": "turn", "seconds": 5, "source": source, "mark": mark}],
    }  # fmt: skip
    course.write(".judge/exams/latest.json", json.dumps(record))
    [problem] = course.json("exam", "finish", status=0)["problems"]
    assert (problem["score"], problem["result"]["cases"][0]["verdict"]) == (50, "AC")


@pytest.mark.slow
@pytest.mark.parametrize("kind", ["samsung", "kakao", "pccp", "interview"])
def test_each_kind_is_taken_with_make_on_the_real_course(space, kind):
    space.judge("init", status=0)
    page = make(space.root, "exam", f"ARGS=start {kind}")
    first, *others = space.json("exam", "status")["problems"]
    assert f"make exam FILE={first['file']}\n" in page
    [model] = ROOT.glob(f"problems/{first['id']}/solutions/reference.py")
    space.write(first["file"], model.read_bytes())
    assert "is saved" in make(space.root, "exam", f"FILE={first['file']}")
    assert f"100 of {100 + 100 * len(others)} points" in make(space.root, "exam", "ARGS=finish")
