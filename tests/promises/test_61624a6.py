"""What the release at commit 61624a6 added. It wrote the history, the reports, the Makefile,
judge-library.yaml and the two imported problems there, and it read the other problems.

Never record them again: a later release may add to its output, but must keep all that is here.
"""

import json
import re
from pathlib import Path

import pytest
from harness import ROOT
from promised import assert_kept, attempts, lay_out, make, offered, recorded

HERE = Path(__file__).parent / "61624a6"
FLAGS = {
    "run": "--sanitize --quick --fresh",
    "stress": "OTHER --quick",
    "hint": "-p --problem --lang --sandbox --cases --reference --seconds --show-edit -j --jobs"
    " --time-limit --memory-limit --cold --format -o --output table json",
    "generate": "--seed -j --jobs",
    "grade": "--findings",
}
TARGETS = {
    "judge": "PROBLEM=notation INPUT=problems/notation/cases/sample-1.in",
    "hint": "FILE=solutions/total/reference.py",
    "generate": "PROBLEM=total",
}


@pytest.fixture
def old(space):
    return lay_out(space, HERE)


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags_and_choices(space, command):
    assert set(FLAGS[command].split()) <= offered(space, command)


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("list", 0),
        ("run", 0),
        ("stress unsigned.py -p total --seed 1", 1),
        ("hint short.py -p total --show-edit -j 1", 1),
        ("verify total notation", 0),
    ],
)
def test_json_keeps_its_keys_and_values(old, command, status):
    name = command.split()[0]
    before = recorded(HERE, name)
    for result in before.get("results", ()):
        if result["problem"] == "9001":  # A correction: LeetCode's pages state no limit of 2 s.
            result["limits"]["time"] = 10.0
    assert_kept(before, old.json(*command.split(), status=status), name)


def test_a_finding_keeps_its_keys(old):
    result = old.submit("a.c", "int main() { int n = 0; if (n = 1) return 3; }", problem="total")
    assert any(each["kind"] == "warning" and each["line"] == 1 for each in result["findings"])
    assert all({"kind", "line", "message"} <= each.keys() for each in result["findings"])


def test_the_schema_keeps_its_keys(space):
    specs = "".join(path.read_text() for path in HERE.glob("workspace/problems/*/problem.yaml"))
    schema = json.loads(space.judge("schema", status=0).stdout)
    assert set(re.findall(r"(?m)^\w+", specs)) <= schema["properties"].keys()


@pytest.mark.parametrize("problem", ["notation", "calls", "9001"])
def test_a_description_still_makes_inputs(old, problem):
    [solution] = old.root.glob(f"solutions/{problem}/*.py")
    assert (
        old.json("stress", solution, "--rounds", 25, "--seed", 1, status=0)["distinct_inputs"] > 1
    )


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        ("1 2\npaint", "1 1\npaint"),
        ("paint 1", "paint 3"),
        ("ask 1 2", "tell 1 2"),
        ("#R#", "#.#"),
        ("#R#", ".R#"),
        ("2 7 -7", "2 -7 7"),
        ("2 7 -7", "2 7 -51"),
        ("13 ", "15 "),
        ("0.25", "0.255"),
        (" B\n", " G\n"),
        ("A07-+", "A07-,"),
        ("a+-", "d+-"),
        ("an end", "an endless"),
        ("3 15", "15 3"),
    ],
)
def test_a_description_still_refuses_what_it_did(old, good, bad):
    given = old.read("problems/notation/cases/sample-1.in")
    assert given.count(good) == 1
    assert "invalid: line" in old.refusal("add", "notation", "new", stdin=given.replace(good, bad))


def test_the_library_still_supplies_problems(old):
    old.write("90002.py", "print(1, 3)")
    assert old.json("stress", "90002.py", "--seed", 1, status=1)["input"] == "2\n"
    assert old.read("judge-library.yaml") == (HERE / "workspace/judge-library.yaml").read_text()


def test_the_history_opens_whole_and_grows(old):
    old.judge("run", "short.py", "-p", "total", "--quick", status=1)
    *earlier, latest = attempts(old.root / ".judge/history.sqlite3")
    assert earlier == attempts(HERE / "history.sqlite3") and len(earlier) == 3
    assert latest[2:4] == ("total", "short.py")


@pytest.mark.slow
def test_the_old_makefile_works(old):
    for target, values in TARGETS.items():
        assert make(old.root, target, *values.split())
    assert "cases/edge-1.in" in old.files("problems/total")


def test_the_checkout_keeps_its_make_targets():
    listed = re.findall(r"(?m)^ +make (\S+)", make(ROOT, "help"))
    assert {*TARGETS, "test-all", "test-machines"} <= set(listed)
