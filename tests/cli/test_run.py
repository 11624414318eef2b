import json
import os
import pty
import sys

import pytest
from harness import SUM, verdicts
from wcwidth import wcswidth

import judge

WRONG_ON_LARGE = "a, b = map(int, input().split())\nprint(a + b if a < 10 else 0)\n"
SPINS_ON_SMALL = (
    "import time\na, b = map(int, input().split())\n"
    "while a < 10 and time.process_time() < 20: pass\nprint(a + b)\n"
)


def test_json_follows_the_contract(adder):
    adder.write("solutions/sum/mine.py", WRONG_ON_LARGE)
    report = adder.json("run", status=1)
    [result] = report["results"]
    passing, failing = result.pop("cases")
    assert report["format"] == 1
    assert result == {
        "problem": "sum",
        "solution": "solutions/sum/mine.py",
        "language": "python",
        "verdict": "WA",
        "expected_verdict": "AC",
        "ok": False,
        "message": "line 1, token 1: expected '42', got '0'",
        "mistake": None,
        "findings": [],
        "notices": [],
        "reused": False,
        "limits": {"time": 2.0, "memory": 512},
        "time_limit_assumed": False,
        "groups": [],
    }
    assert set(passing) == {"name", "verdict", "cpu_ms", "wall_ms", "memory_mb", "message"}
    previews = [failing[key] for key in ("input", "expected", "got", "debug")]
    assert previews == ["20 22\n", "42\n", "0\n", ""]


def test_failing_folders_are_judged_with_all(adder):
    adder.write("solutions/sum/good.py", SUM)
    adder.write("solutions/sum/wrong_answer/bad.py", WRONG_ON_LARGE)
    adder.write("solutions/sum/run_time_error/crash.py", "1 / 0")
    adder.write("solutions/sum/rejected/any.py", "print(0)")
    assert len(adder.results(status=0)) == 1
    assert [r["verdict"] for r in adder.results("--all", status=0)] == ["AC", "WA", "RE", "WA"]
    adder.write("solutions/sum/time_limit_exceeded/quick.py", SUM)
    assert "PASS AC (expected TLE)" in adder.judge("run", "--all", status=1).stdout


@pytest.mark.parametrize(
    ("flags", "text", "wanted"),
    [
        ((), SPINS_ON_SMALL, ["TLE", "SKIP"]),
        (("--keep-going",), SPINS_ON_SMALL, ["TLE", "AC"]),
        ((), "print(42)", ["WA", "AC"]),
        (("--fail-fast",), "print(42)", ["WA", "SKIP"]),
    ],
)
def test_when_a_solution_stops(adder, flags, text, wanted):
    result = adder.submit("a.py", text, "--time-limit", "0.3", "-j", "2", *flags, status=1)
    assert list(verdicts(result).values()) == wanted


def test_verdict_is_the_first_in_case_order_not_in_time(adder):
    text = "import time\nif input() == '1 2':\n    time.sleep(0.3)\nelse:\n    1 / 0\n"
    assert adder.submit("a.py", text, "-j", "4", "--fail-fast")["verdict"] == "WA"


def test_only_chooses_cases(adder):
    result = adder.submit("a.py", WRONG_ON_LARGE, "--only", "sample-*", status=0)
    assert verdicts(result) == {"sample-1": "AC"}
    assert "only samples" in result["notices"][0]
    assert "no case matches zzz" in adder.refusal("run", "a.py", "-p", "sum", "--only", "zzz")


def test_input_shows_everything_and_the_references_answer(adder):
    adder.write("solutions/sum/reference.py", SUM)
    adder.write("a.py", "import sys\nprint('thinking', file=sys.stderr)\nprint(7)")
    shown = adder.judge("run", "a.py", "-p", "sum", "--input", "-", stdin="50 50\n", status=1)
    assert "50 50   100        7" in shown.stdout and "thinking" in shown.stdout


def test_input_without_a_reference_runs_but_claims_nothing(adder):
    result = adder.submit("a.py", SUM, "--input", "-", stdin="5 6", status=0)
    assert (result["verdict"], result["cases"][0]["got"]) == ("SKIP", "11\n")


def test_show_output_covers_passing_cases(adder):
    adder.write("sum.py", "import sys\nprint('trace', file=sys.stderr)\n" + SUM)
    assert adder.judge("run", "sum.py", "--show-output", status=0).stdout.count("trace") == 2


def test_allowance_applies_unless_a_limit_is_given(space):
    space.problem("sum", {"1": ("1 2", "3")}, "limits: {time: 1, memory: 128, allowance: baekjoon}")
    assert space.submit("a.py", SUM)["limits"] == {"time": 5.0, "memory": 288}
    overridden = space.submit("a.py", SUM, "--time-limit", "500ms", "--memory-limit", "64")
    assert overridden["limits"] == {"time": 0.5, "memory": 64}


def test_lang_overrides_the_extension(adder):
    assert adder.submit("pasted.txt", SUM, "--lang", "py", "--cold")["verdict"] == "AC"
    assert "use `run --lang`" in adder.refusal("run", "pasted.txt", "-p", "sum")


def test_missing_language_is_skipped_unless_named(adder):
    adder.write("solutions/sum/a.py", SUM)
    adder.write("solutions/sum/b.cpp", "int main() {}")
    python_alone = {"PATH": str(adder.temp)}
    good, skipped = adder.results(env=python_alone, status=0)
    assert (good["verdict"], skipped["verdict"]) == ("AC", "SKIP")
    assert "apt install g++" in skipped["message"]
    assert "apt install g++" in adder.refusal("run", "solutions/sum/b.cpp", env=python_alone)


def test_workspace_adds_a_language_as_data(adder):
    entry = "{extensions: [.sh], run: 'sh {folder}/{main}'}"
    adder.write("languages.yaml", f"languages:\n  shell: {entry}\n")
    result = adder.submit("a.sh", "read a b; echo $((a + b))")
    assert (result["language"], result["verdict"]) == ("shell", "AC")


def test_table_is_aligned_with_korean_names(adder):
    adder.write("testcases/sum/큰 수.in", "1 1")
    adder.write("testcases/sum/큰 수.out", "2")
    adder.write("sum.py", SUM)
    rows = adder.judge("run", "sum.py").stdout.splitlines()[2:7]
    assert "added/큰 수" in rows[-1]
    assert len({wcswidth(row) for row in rows}) == 1


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["run"], "nothing to judge"),
        (["run", "summ"], "did you mean 'sum'"),
        (["run", "gone.py"], "gone.py: there is no such file"),
        (["run", "other.py"], "choose with -p"),
        (["run", "--fail"], "unrecognized arguments"),
        (["run", "-j", "0"], "whole number"),
        (["run", "--time-limit", "nan"], "is not a time"),
        (["rnu"], "the nearest is 'run'"),
        (["-C", "nowhere", "list"], "no such folder"),
    ],
)
def test_wrong_usage_is_one_line(adder, arguments, cause):
    adder.write("other.py", SUM)
    [line] = adder.refusal(*arguments).splitlines()
    assert cause in line


def test_workspace_is_found_upward_or_named(adder):
    adder.write("solutions/sum/a.py", SUM)
    assert adder.results("a.py", cwd=adder.root / "solutions/sum")[0]["ok"]
    assert adder.json("-C", adder.root, "run", cwd=adder.temp)["results"][0]["ok"]


def test_results_go_to_a_file(adder):
    adder.write("sum.py", SUM)
    assert adder.judge("run", "sum.py", "--format", "json", "-o", "r.json").stdout == ""
    assert json.loads(adder.read("r.json"))["results"][0]["verdict"] == "AC"


def on_terminal(space, *arguments, env=None):
    ours, theirs = pty.openpty()
    if sys.version_info >= (3, 11):
        import termios

        termios.tcsetwinsize(theirs, (24, 100))
    space.judge(*arguments, stdout=theirs, stderr=theirs, env={"TERM": "xterm", **(env or {})})
    shown = os.read(ours, 1 << 16).decode()
    os.close(ours), os.close(theirs)
    return shown


def test_colour_is_for_terminals_only(adder):
    adder.write("sum.py", SUM)
    assert "\x1b[32mPASS" in on_terminal(adder, "run", "sum.py", env={"NO_COLOR": ""})
    assert "\x1b[32m" not in on_terminal(adder, "run", "sum.py", env={"NO_COLOR": "1"})
    assert "\x1b" not in adder.judge("run", "sum.py").stdout


@pytest.mark.slow
@pytest.mark.skipif(sys.version_info < (3, 11), reason="the terminal's size cannot be set")
def test_a_long_run_has_a_progress_bar(adder):
    adder.write("sum.py", "import time\ntime.sleep(1)\n" + SUM)
    assert "case/s" in on_terminal(adder, "run", "sum.py", "-j", "1")


def test_version_and_help(space):
    assert space.judge("--version", status=0).stdout == f"judge {judge.__version__}\n"
    assert "--fail-fast" in space.judge("run", "--help", status=0).stdout


@pytest.mark.slow
def test_doctor_runs_programs(space):
    checks = {check["subject"]: check for check in space.json("doctor", status=0)["checks"]}
    assert "added two numbers" in checks["python"]["detail"]
    assert checks["memory limit"]["works"]


@pytest.mark.parametrize(
    "text",
    [
        "def solution(a):\n    return max(a)",
        "import sys\ninput = sys.stdin.readline\ndef solution(a):\n    return max(a)",
        "def solution(a):\n    return max(a)\nprint(solution([5]))",
        "def solution(a):\n    return max(a)\nprint(solution(eval(input())))",
    ],
)
def test_a_function_is_called_without_a_problem(space, text):
    space.write("cases/input/1.txt", "[1, 7]")
    space.write("cases/output/1.txt", "7")
    space.write("block.py", text)
    assert space.results("block.py", "--cases", "cases")[0]["verdict"] == "AC"


def test_a_files_name_brings_no_rules_to_plain_cases(space):
    space.problem("sum", {}, "ignore_case: true")
    space.write("cases/1.in", "")
    space.write("cases/1.out", "YES")
    found = [
        space.results(space.write(name, "print('yes')"), "--cases", "cases")[0]["verdict"]
        for name in ("sum_v2.py", "solutions/sum/a.py")
    ]
    assert found == ["WA", "AC"]


@pytest.mark.parametrize("name", ["a.py", "other.cpp", "problems/sum/cases/2.out", "given.txt"])
def test_a_report_never_replaces_code_or_a_case(adder, name):
    adder.write("a.py", SUM)
    adder.write("given.txt", "1 2")
    adder.write(name, "kept")
    assert "is not a report" in adder.refusal("run", "a.py", "--input", "given.txt", "-o", name)
    assert adder.read(name) == "kept"
