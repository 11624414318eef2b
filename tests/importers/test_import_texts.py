"""`judge import` of Companion's JSON, and what holds for every kind of text."""

import time

import pytest
import yaml
from harness import SUM
from site_pages import (
    DOUBLE,
    cases,
    drafted,
    notes,
    pasted_page,
    readme,
    refusal,
    saved_page,
    task,
)


def test_companion_json_is_judged_with_its_limits(adder):
    adder.write("a.json", task())
    adder.judge("import", "a.json", status=0)
    result = adder.submit("a.py", SUM, problem="a-two-numbers")
    assert (result["verdict"], result["limits"]) == ("AC", {"time": 1.5, "memory": 256})


def test_cph_keeps_an_unanswered_case_and_drops_a_blank_one():
    tests = [{"id": 1, "input": "1 2", "output": ""}, {"id": 2, "input": "", "output": ""}]
    text = task(name="Local: mine", url="/home/me/mine.py", srcPath="/home/me/mine.py", tests=tests)
    assert (drafted(text).id, cases(text)) == ("mine", [("1 2\n", None)])
    assert "source" not in drafted(text).spec


@pytest.mark.parametrize(
    ("changes", "note"),
    [
        ({"input": {"type": "file", "fileName": "a.in"}}, "uses files"),
        ({"customCheckerPath": "check.py"}, "custom checker"),
        ({"tests": [{"input": "1", "output": "0.50"}]}, "tolerance"),
        ({"tests": []}, "no samples"),
        ({"timeLimit": None}, "no usable time limit"),
        ({"url": "https://www.acmicpc.net/problem/90001"}, "badges"),
        ({"interactive": True}, "interactive"),
    ],
)
def test_companion_says_what_it_cannot_carry_over(changes, note):
    assert note in notes(task(**changes))


def test_an_interactive_record_is_not_an_answer():
    assert cases(task(interactive=True)) == [("1 2\n", None)]


REFUSALS = {
    "is empty": " \n",
    "no known format": "Dear diary,\nthe result\n",
    "not text": "%PDF\0\1",
    "no examples below": "입출력 예\nn\tresult\n",
    "no header row": "입출력 예\n1\t2\n3\t4\n",
    "the header's 3 cells": "a\tb\tresult\n1\t2\t3\n4\t5\n",
    "the header's 2 cells": "a result\n1 2\n3 4 5\n",
    "do not fill rows": "a\nresult\n1\n2\n3\n",
    "'[1, 2, ...]' in the column a": "a\tresult\n[1, 2, ...]\t2\n",
    "'[1,000, 2]' in the column a": "a\tresult\n[1,000, 2]\t2\n",
    "'1, 2' in the column a": "a\tresult\n1, 2\t2\n",
    "in the column s is not a value": 's\tresult\n["a" "b"]\t2\n',
    "empty cell": "| a | result |\n|  | 2 |\n",
    "follows the result": "a\tresult\twhy\n1\t2\t3\n",
    "several tables": "a\tresult\n1\t2\n그리고\nb\tresult\n1\t2\n",
    "no examples were found": readme("<p>알아서 푸세요.</p>"),
    "SQL problem": readme("<p>SQL 문을 작성해주세요.</p>"),
    "copy the whole page at https://www.acmicpc.net/problem/90001": (
        "# [Gold V] 합 - 90001\n\n[문제 링크](https://www.acmicpc.net/problem/90001)\n"
    ),
    "is interactive": pasted_page("숨은 수 성공인터랙티브"),
    "own grader": saved_page(badge="func"),
    "runs a solution twice": saved_page(badge="two-steps"),
    "sample 1 has no output": pasted_page(samples="예제 입력 1\n1\n"),
    "has no 예제 입력": pasted_page(samples=""),
    "missing required field `tests`": '{"name": "a"}',
    "$.tests[0].input": task(tests=[{"input": 1, "output": ""}]),
    "truncated": task()[:-5],
    "deeper than the limit of 64": "a\tresult\n" + "[" * 5000 + "]" * 5000 + "\t1\n",
    "nesting is deeper": '{"x": ' + "[" * 500_000,
    "deeper than the limit of 200": "<div>" * 10_000,
    "20,000 HTML tags": "<p>" * 500_000,
    "50,000 lines": "a\n" * 500_000,
    "1,000 samples": "a\tresult\n" + "1\t2\n" * 2000,
}


@pytest.mark.parametrize("cause", REFUSALS)
def test_what_cannot_be_judged_rightly_is_refused_with_its_cause(cause):
    assert cause in refusal(REFUSALS[cause])


@pytest.mark.parametrize("start", ["<p>", "a result\n", "a|result\n", "시간 제한 메모리 제한\n"])
@pytest.mark.parametrize("unit", ["<a b='", "<!--", '\\"', " ", "[", "오차 10"])
def test_long_repetitive_text_takes_no_quadratic_time(start, unit):
    began = time.process_time()
    refusal(start + (unit + " " * 10) * 15_000)
    assert time.process_time() - began < 2


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp949"])
def test_files_saved_on_windows_give_the_same_problem(adder, encoding):
    adder.write("page.txt", pasted_page().replace("\n", "\r\n").encode(encoding))
    adder.judge("import", "page.txt", status=0)
    for name, content in drafted(pasted_page()).problem_files.items():
        assert (adder.root / "problems/90001" / name).read_bytes() == content
    assert "title: 두 수 더하기\n" in adder.read("problems/90001/problem.yaml")


def test_a_title_stays_text_and_inside_the_workspace(adder):
    text = task(name="../../x\x1b[2J\nlimits: {time: 9}")
    assert "\x1b" not in adder.judge("import", "-", stdin=text, status=0).stdout
    spec = yaml.safe_load(adder.read("problems/x-2j-limits-time-9/problem.yaml"))
    assert (spec["title"], spec["limits"]["time"]) == ("../../x[2J limits: {time: 9}", 1.5)


def test_a_namesake_is_pointed_out(adder):
    adder.problem("old", {}, "aliases: [90001]")
    assert "problem old has the same" in adder.judge("import", "-", stdin=pasted_page()).stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["table.txt", "--id", "sum"], "problems/sum: exists already"),
        (["table.txt", "--id", "../out"], "would leave its folder"),
        (["missing.txt"], "missing.txt: cannot be read"),
        (["huge.txt"], "huge.txt: is larger than the limit of 4 MB"),
        (["-"], "stdin: is empty"),
        (["https://judge.example/1"], "nothing is downloaded"),
        (["--listen", "--port", "0", "--id", "x"], "neither SOURCE nor --id"),
    ],
)
def test_a_refused_import_is_one_line_and_writes_nothing(adder, arguments, cause):
    adder.write("table.txt", DOUBLE)
    adder.write("huge.txt", "x" * (5 << 20))
    before = adder.files()
    [line] = adder.refusal("import", *arguments).splitlines()
    assert cause in line
    assert adder.files() == before
