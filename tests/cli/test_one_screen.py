"""What a person sees: every view fits 80 columns, and a failure is shown where it lies."""

import random
from xml.etree import ElementTree

import pytest
from harness import SUM, need
from wcwidth import wcswidth

from judge.cli.main import COMMANDS, command_parser, top_parser
from judge.judging.compare import compare_text
from judge.judging.compare.excerpts import difference_of
from judge.model.problem import Blob, Comparison, Tolerance
from judge.report.parts.wrapping import wrapped

LONG = "아주 긴 폴더 이름/" * 4 + "나의 풀이.py"


def assert_fits(text, *copied):
    """Only a line with something to copy may be wider."""
    assert text
    for line in text.splitlines():
        assert wcswidth(line) <= 80 or any(each in line for each in copied), line


def test_help_fits():
    for parser in (top_parser(), *map(command_parser, COMMANDS)):
        assert_fits(parser.format_help())


@pytest.mark.slow
def test_views_of_the_bundled_problems_fit(space):
    space.copy_bundled()
    space.write("mine.py", "print(1)\n")
    for command in (
        "run mine.py -p marbles",
        "run marble-path --all --quick --only sample*",
        "stress mine.py -p marbles --seed 1 --shrink-seconds 0.1 --quick",
        "explain marbles",
        "list",
        "list --track search",
        "next",
    ):
        assert_fits(space.judge(*command.split()).stdout)
    assert len(space.judge("list").stdout.splitlines()) <= 24


@pytest.mark.slow
@pytest.mark.parametrize("locale", ["C", "ko_KR.UTF-8"])
def test_texts_of_the_bundled_problems_fit(space, locale):
    space.copy_bundled()
    for problem in space.json("list")["problems"]:
        for flags in [[], ["--hint"], ["--editorial"]][: 3 if problem["track"] else 1]:
            shown = space.judge("show", problem["id"], *flags, env={"LC_ALL": locale}, status=0)
            assert_fits(shown.stdout)


@pytest.mark.slow
def test_korean_text_and_long_paths_fit_and_commands_stay_whole(space):
    names = [f"두-수의-합을-구하는-문제-{number}" for number in range(3)]
    for name in names:
        space.problem(name, {"sample-1": ("1 2\n", "3\n")}, reference_py=SUM)
        space.write(f"class/{'김' * 30}/{name}.py", "print(0)\n")
    space.write(f"problems/{names[0]}/statement.md", "두 수를 더한 값을 출력한다. " * 20)
    space.write(LONG, SUM)
    passed = space.judge("run", LONG, "-p", names[0], status=0).stdout
    step = f"judge stress '{LONG}' -p '{names[0]}'"
    assert "only samples were judged" in passed
    assert step in passed
    assert_fits(passed, LONG)
    under_make = space.judge("run", LONG, "-p", names[0], env={"MAKE_FILE": LONG}).stdout
    assert f"make stress FILE='{LONG}' PROBLEM='{names[0]}'" in under_make
    space.write(LONG, "import sys\nprint('값 ' * 90, file=sys.stderr)\nprint('틀린 답 ' * 90)\n")
    for command in (
        ["run", LONG, "-p", names[0]],
        ["show", names[0]],
        ["verify"],
        ["list"],
        ["grade", "class", "--no-sandbox"],
    ):
        assert_fits(space.judge(*command).stdout)
    for command in (["list"], ["list"], ["run", LONG, "-p", names[0]], ["list"]):
        assert "not a report" not in space.judge(*command, "-o", "report.txt").stderr


def test_passes_are_folded_and_each_verdict_shows_its_first_failure(space):
    space.problem("echo", {f"{n:02}": (f"{n}\n", f"{n}\n") for n in range(20)})
    space.write("testcases/echo/mine.in", "77\n")
    space.write("testcases/echo/mine.out", "77\n")
    body = "print('n is', n, file=sys.stderr)\nprint(-1 if 3 < n < 9 else n + 0 // (n - 15))\n"
    space.write("a.py", f"import sys\nn = int(input())\n{body}")
    shown = space.judge("run", "a.py", "-p", "echo", status=1).stdout
    rows = [line.split() for line in shown.splitlines()]
    assert ["…", "14", "more", "PASS"] in [row[:4] for row in rows]
    assert "added/mine" in shown
    assert "Also RE on 15: ZeroDivisionError" in shown
    assert ["4", "4", "-1", "n", "is", "4"] in rows
    assert "more" not in space.judge("run", "a.py", "-p", "echo", "-v").stdout


@pytest.mark.parametrize("separator", ["\n", " "])
def test_a_difference_far_past_the_preview_is_shown_in_place(space, separator):
    space.problem("count", {"big": ("1\n", separator.join(map(str, range(1, 30001))))})
    numbers = "(n if n != 25000 else 'oops' for n in range(1, 30001))"
    space.write("a.py", f"print(*{numbers}, sep={separator!r})\n")
    shown = space.judge("run", "a.py", "-p", "count", status=1).stdout
    assert_fits(shown)
    lines = shown.splitlines()
    at = next(index for index, line in enumerate(lines) if "oops" in line)
    if separator == " ":
        assert "24999 oops 25001" in lines[at]
        assert lines[at + 1].index("^") == lines[at].index("oops")
    else:
        assert lines[at].split() == [">", "25000|", "25000", ">", "25000|", "oops"]
        assert "24999| 24999" in lines[at - 1]
        assert "25001| 25001" in lines[at + 1]


@pytest.mark.parametrize("mode", ["lines", "exact", "tokens", "unwrapped"])
@pytest.mark.parametrize("tolerance", [None, Tolerance(1e-6, 1e-6)])
def test_the_place_of_a_difference_is_where_the_text_was_changed(mode, tolerance):
    chance, rules = random.Random(1), Comparison(mode, tolerance=tolerance)
    for _ in range(30):
        rows = [[chance.choice(["12", "가", "x"]) for _ in range(4)] for _ in range(5)]
        answer = Blob(data="".join(" ".join(row) + "\n" for row in rows).encode())
        line, token = chance.randrange(5), chance.randrange(4)
        rows[line][token] = "각"
        output = Blob(data="".join(" ".join(row) + "\n" for row in rows).encode())
        assert compare_text(output, answer, rules)
        found = difference_of(output, answer, rules)
        assert found.got.line == found.expected.line == line + 1
        assert found.got.after == " ".join(rows[line][token:])


def test_a_missing_line_is_marked_as_the_end():
    found = difference_of(Blob(data=b"1\n2\n"), Blob(data=b"1\n2\n3\n"), Comparison("lines"))
    assert (found.expected.line, found.expected.after) == (3, "3")
    assert (found.got.line, found.got.has_ended, found.got.above) == (3, True, ("1", "2"))


def test_wrapping_keeps_every_word_and_what_is_to_be_copied():
    text = "word " * 15 + "my work/a b.py and " + "말 " * 30 + "then: judge run a.py -p sum"
    lines = wrapped(text, keep=["my work/a b.py"])
    assert_fits(lines)
    assert lines.split() == text.split()
    assert "my work/a b.py" in lines
    assert "judge run a.py -p sum" in lines


def test_every_report_carries_the_findings_as_text(space):
    need("gcc")
    space.problem("one", {"a": ("1\n", "1\n")})
    line = 'printf("%d <b>", 1.5);'
    space.write("a.c", f"#include <stdio.h>\nint main(void) {{\n{line}\n}}\n")
    shown = {
        form: space.judge("run", "a.c", "-p", "one", "--format", form, status=1).stdout
        for form in ("html", "markdown", "junit")
    }
    assert all("a.c:3: " in text for text in shown.values())
    assert "<b>&#34;, 1.5" not in shown["html"]
    assert "&lt;b&gt;&#34;, 1.5" in shown["html"]
    assert line in shown["markdown"]
    assert line in ElementTree.fromstring(shown["junit"]).find("testsuite/system-out").text
