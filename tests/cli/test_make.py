"""The everyday Make targets, on a workspace whose path has a space."""

import os
import shlex
import subprocess

import pytest
from harness import JUDGE, ROOT, SUM, need


@pytest.fixture
def make(adder):
    need("make")
    adder.write("commands.mk", (ROOT / "judge/commands.mk").read_text())
    adder.write("Makefile", f"JUDGE := {shlex.join(JUDGE)}\ninclude commands.mk\n")
    adder.write("solutions/sum/reference.py", SUM)
    (adder.root / "judge").mkdir()

    def run(*arguments, **environment):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith(("MAKE", "MFLAGS"))}
        return subprocess.run(
            ["make", *arguments],
            cwd=adder.root,
            env=inherited | environment,
            input="5 5\n",
            capture_output=True,
            text=True,
        )

    return run


def test_a_file_name_stays_text(adder, make):
    name = 'it\'s $(shell touch a) `touch b` "풀이", #1.py'
    adder.write(name, SUM)
    done = make("judge", f"FILE={name}", "PROBLEM=sum", "ARGS=--only 'sample-*'")
    assert name in done.stdout and "1 of 1 case passed" in done.stdout
    assert not {"a", "b"} & set(adder.files())


def test_values_come_from_the_command_line_only(adder, make):
    assert "NAME= is needed" in make("add-case", "PROBLEM=sum", NAME="DESKTOP-1").stderr
    assert make("judge", FILE="gone.py", PROBLEM="gone", ARGS="--bad").returncode == 0
    assert make("add-case", "PROBLEM=sum", "NAME=fives").returncode == 0
    assert adder.read("testcases/sum/fives.out") == "10\n"


def test_help_lists_the_targets(make):
    assert "make add-case" in make("help").stdout
