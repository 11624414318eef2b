"""What the release at commit 023a1a8 promised. It wrote the history, reports and Makefile there.

Never record them again: a later release may add to its output, but must keep all that is here.
"""

import json
import os
import re
import signal
import sys
from pathlib import Path

import pytest
from harness import ROOT, wait_until
from promised import assert_kept, attempts, lay_out, make, offered, recorded

import judge

HERE = Path(__file__).parent / "023a1a8"
OUTPUT = "--format -o --output"
LIMITS = "-j --jobs --time-limit --memory-limit --cold"
SOLUTION = f"-p --problem --lang --sandbox {LIMITS} {OUTPUT}"
FLAGS = {
    "run": f"{SOLUTION} --all --only --cases --input --show-output -v --verbose --fail-fast"
    " --keep-going --watch table json markdown junit html",
    "add": "--input --answer --answer-file --hint --force",
    "stress": f"{SOLUTION} --seconds --rounds --seed --save --shrink-seconds --max-size"
    " --reference --generator --validator table json",
    "explain": f"--input --all {OUTPUT} table json",
    "verify": f"--mutate --seconds -j --jobs {OUTPUT} table json",
    "list": f"--ids {OUTPUT} table json",
    "show": "",
    "start": "--lang -o --output",
    "new": "--style --title stdin call",
    "init": "",
    "import": "--id --listen --port",
    "grade": f"-p --problem --cluster --sandbox --no-sandbox --fresh {LIMITS} {OUTPUT}"
    " table json markdown html csv",
    "doctor": f"{OUTPUT} table json",
    "completion": "bash zsh fish",
    "schema": "-o --output",
}
TARGETS = {
    "judge": "FILE=class/ann/sum.sh PROBLEM=1000 ARGS=-v",
    "add-case": "PROBLEM=sum NAME=new INPUT=testcases/sum/negative.in",
    "stress": "FILE=solutions/sum/given.py ARGS=--rounds=1",
    "explain": "PROBLEM=sum NAME=sample-1",
    "verify": "PROBLEM=twice",
    "list": "",
    "show": "PROBLEM=sum",
    "start": "PROBLEM=sum FILE=begun.sh ARGS=--lang=posix",
    "new": "PROBLEM=fresh",
    "import": "FILE=table.txt PROBLEM=pasted",
    "grade": "FILE=class PROBLEM=twice ARGS=--no-sandbox",
}


@pytest.fixture
def old(space):
    return lay_out(space, HERE)


def test_the_version_is_public(space):
    assert re.match(r"\d+\.\d+\.\d+", judge.__version__)
    assert space.judge("--version", status=0).stdout == f"judge {judge.__version__}\n"


@pytest.mark.parametrize("command", FLAGS)
def test_a_command_keeps_its_flags_and_choices(space, command):
    assert {"-h", "--help", *FLAGS[command].split()} <= offered(space, command)


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("list", 0),
        ("run --all", 0),
        ("stress class/bob/sum.py --seed 1 --save found --shrink-seconds 0.1", 1),
        ("verify twice --mutate --seconds 0.1", 0),
        ("explain sum sample-1", 0),
        ("grade class --no-sandbox", 0),
    ],
)
def test_json_keeps_its_keys_and_values(old, command, status):
    name = command.split()[0]
    assert_kept(recorded(HERE, name), old.json(*command.split(), status=status), name)


def test_doctor_keeps_its_keys(space):
    report = space.json("doctor", env={"PATH": os.path.dirname(sys.executable)})
    assert report["format"] == 1 and report["checks"]
    for check in report["checks"]:
        assert {"subject", "works", "detail", "is_optional"} <= check.keys()


def test_the_schema_keeps_its_keys(space):
    keys = re.findall(r"(?m)^\w+", (HERE / "workspace/problems/sum/problem.yaml").read_text())
    schema = json.loads(space.judge("schema", status=0).stdout)
    assert {*keys, "function"} <= schema["properties"].keys()


@pytest.mark.parametrize(
    ("command", "status"),
    [
        ("-C solutions/.. verify sum", 0),
        ("init elsewhere", 0),
        ("completion bash", 0),
        ("run class/bob/sum.py", 1),
        ("run --fail", 2),
        ("run absent.py -p sum", 2),
        ("add sum negative --input problems/sum/cases/sample-1.in", 2),
    ],
)
def test_exit_statuses(old, command, status):
    old.judge(*command.split(), status=status)


def test_a_fault_is_status_1_for_verify_and_a_judge_error_outranks_it(old):
    old.write("testcases/sum/negative.out", "4\n")
    old.judge("verify", "sum", status=1)
    old.write("problems/twice/validator.py", "1 / 0")
    results = old.results("solutions/sum/given.py", "twice", status=2)
    assert [result["verdict"] for result in results] == ["WA", "JE"]


def test_an_interruption_is_status_130(old):
    begun = old.root / "begun"
    old.write("sum.py", f"import time\nopen({str(begun)!r}, 'w')\ntime.sleep(30)")
    with old.start("run", "sum.py") as process:
        wait_until(begun.exists)
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130


def test_the_history_opens_whole_and_grows(old):
    old.judge("run", "class/ann/twice.py", status=0)
    *earlier, latest = attempts(old.root / ".judge/history.sqlite3")
    assert earlier == attempts(HERE / "history.sqlite3") and len(earlier) == 3
    assert latest[2:4] == ("twice", "class/ann/twice.py")
    _, twice = old.json("list")["problems"]
    assert (twice["attempts"], twice["solved"]) == (2, True)


@pytest.mark.slow
def test_the_old_makefile_works(old):
    old.write("table.txt", "a\tresult\n1\t2\n")
    for target, values in TARGETS.items():
        assert make(old.root, target, *values.split())
    assert old.read("testcases/sum/new.out") == "-3\n"
    assert old.read("begun.sh") == "read line\n"
    assert {"fresh/problem.yaml", "pasted/problem.yaml"} <= set(old.files("problems"))


def test_the_checkout_keeps_its_make_targets():
    listed = re.findall(r"(?m)^ +make (\S+)", make(ROOT, "help"))
    assert {*TARGETS, "watch", "doctor", "help", "test", "lint", "bench"} <= set(listed)
