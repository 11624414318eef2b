"""`judge import` of Programmers tables and pages."""

import json

import pytest
import yaml
from harness import verdicts
from site_pages import (
    CALLS,
    DOUBLE,
    ROWS,
    cases,
    drafted,
    html_table,
    joined,
    notes,
    readme,
)


def test_a_pasted_table_reaches_a_verdict_in_two_commands(adder):
    printed = adder.judge("import", "-", stdin=DOUBLE, status=0).stdout
    assert "Made problems/pasted-1 from a Programmers table: 2 cases." in printed
    assert printed.endswith(
        "Next: judge run FILE -p pasted-1\n"
        "Then look for an input that it fails: judge stress FILE -p pasted-1\n"
    )
    result = adder.submit("a.py", "def solution(n):\n    return n + 1\n", problem="pasted-1")
    assert verdicts(result) == {"sample-1": "AC", "sample-2": "WA"}
    assert result["limits"]["time"] == 10


def test_small_examples_do_not_refuse_a_larger_case(adder):
    adder.judge("import", "-", "--id", "twice", stdin=DOUBLE, status=0)
    adder.judge("add", "twice", "big", "--answer", 2 * 10**15, stdin=f"{10**15}\n", status=0)
    result = adder.submit("a.py", "def solution(n):\n    return 2 * n\n", problem="twice")
    assert verdicts(result)["added/big"] == "AC"


def test_a_baekjoonhub_path_finds_its_imported_readme(adder):
    folder = "프로그래머스/1/900001.\u2005두\u2005배\u2005만들기"
    table = html_table([["n", "result"], ["3", "6"]])
    adder.write(f"{folder}/README.md", readme(f"<p>두 배를 구합니다.</p><h5>입출력 예</h5>{table}"))
    solution = adder.write(f"{folder}/풀이.py", "def solution(n):\n    return 2 * n\n")
    adder.judge("import", f"{folder}/README.md", status=0)
    [result] = adder.results(solution)
    assert (result["problem"], result["verdict"]) == ("900001", "AC")
    assert yaml.safe_load(adder.read("problems/900001/problem.yaml"))["aliases"] == [
        "900001",
        "두 배 만들기",
    ]
    assert adder.read("problems/900001/statement.md") == (
        "# 두 배 만들기\n\n두 배를 구합니다.\n\n## 입출력 예\n\n"
        "| n | result |\n|---|---|\n| 3 | 6 |\n"
    )


@pytest.mark.parametrize(
    "text",
    [
        joined(ROWS),
        joined(ROWS, " "),
        joined(ROWS, "    "),
        joined(ROWS, " \xa0 ").replace("a b", "a\xa0b"),
        joined(ROWS).replace("\n", "\n\n"),
        joined(ROWS).replace(', "c', ',\n"c'),
        joined(ROWS).replace('"yes"', "“yes”").replace('"a b"', "'a b'").replace("-1", "−1"),
        joined(ROWS, "\n"),
        joined(ROWS, "\n\n") + "입출력 예 설명\n",
        '| words | k | result |\n|:--|--:|---|\n| `["a b", "c\\|d"]` | 2 | "yes" |\n'
        '| \\[\\] | -1 | "no way" |\n\n설명입니다.',
        joined(ROWS, " | "),
        html_table(ROWS),
        html_table(ROWS).replace("</td>", "").replace("</th>", "").replace("</tr>", ""),
        html_table(ROWS).replace('"yes"', "<q>yes</q>"),
        f"이름\t값\n가\t1\n\n{joined(ROWS)}끝입니다.\n",
        f"x\tresult\n1\t2\n**[입출력 예]**\n{joined(ROWS)}입출력 예 설명\ny\tresult\n3\t4\n",
        readme(f"{html_table([['x', 'y'], ['1', '2']])}<h3>입출력 예제</h3>{html_table(ROWS)}"),
        readme(f"<p><strong>예제 입출력</strong></p>{html_table(ROWS)}"),
        joined([["no", *ROWS[0], "설명"], ["예1", *ROWS[1], "쉽다"], ["예2", *ROWS[2], "빈 배열"]]),
        "".join(
            joined([["매개변수", "값"], *zip(["words", "k", "출력"], row, strict=True)])
            for row in ROWS[1:]
        ),
    ],
)
def test_every_form_of_a_table_gives_the_same_cases(text):
    assert cases(text) == CALLS
    assert drafted(text).spec["function"] == {
        "name": "solution",
        "parameters": [{"name": "words", "type": "string[]"}, {"name": "k", "type": "int"}],
        "returns": "string",
        "inferred": True,
    }


@pytest.mark.parametrize(
    ("cells", "parameter", "returns"),
    [
        (["1", "2"], "int", "int"),
        (["1", "3000000000"], "long", "long"),
        (["1", "2.0"], "float", "float"),
        (["true", "False"], "bool", "bool"),
        (["[]", "[[], [1]]"], "int[][]", "int[][]"),
        (["[]", "[[]]"], None, None),
        (["1", '"a"'], None, None),
        (["[1]", "[[1]]"], None, None),
        (["1", str(2**64)], None, None),
    ],
)
def test_types_fit_every_row_or_are_left_out(cells, parameter, returns):
    draft = drafted(joined([["x", "result"], *([cell, cell] for cell in cells)]))
    function = draft.spec["function"]
    assert function.get("parameters") == (parameter and [{"name": "x", "type": parameter}])
    assert function.get("returns") == returns
    assert draft.spec.get("tolerance") == (1e-6 if returns == "float" else None)
    assert ("unchecked" in draft.notes[0]) == (parameter is None)


@pytest.mark.parametrize(
    ("cells", "values", "note"),
    [
        (["1,250,000", "7"], [1250000, 7], "read as one number"),
        (["abc", "123", "true"], ["abc", "123", "true"], "read as text"),
        (["()", "(()"], ["()", "(()"], "read as text"),
        (["007", "NaN"], ["007", "NaN"], "read as text"),
        (["[ann, bo bo]", "[12]"], [["ann", "bo bo"], ["12"]], "read as text"),
        (["[1,500, 2,500]"], [[1, 500, 2, 500]], "every comma"),
        (['"a b"'], ["a b"], "run of spaces"),
        (['"<table><p>“x”"'], ["<table><p>“x”"], ""),
    ],
)
def test_irregular_cells_are_read_with_a_note(cells, values, note):
    text = joined([["x", "result"], *([cell, "0"] for cell in cells)])
    assert [json.loads(given) for given, _ in cases(text)] == values
    assert note in notes(text)


def test_a_whole_programmers_page_gives_its_title_and_only_its_statement():
    pasted = (
        "코딩테스트 연습\n두 배\n도움말\n컴파일 옵션\n문제 설명\n두 배를 구합니다.\n"
        f"입출력 예\n{DOUBLE}solution.py\n1\n2\ndef solution(n):\n"
    )
    saved = (
        '<html><body><div data-lesson-id="900001"><li class="algorithm-title"> 두 배 </li>'
        '<div class="guide-section-description"><div class="markdown"><p>두 배를 구합니다.</p>'
        f"<h5>입출력 예</h5>{html_table([['n', 'result'], ['1', '2'], ['21', '42']])}</div></div>"
        "<p>def solution(n):</p></div></body></html>"
    )
    for text, name in ((pasted, "두-배"), (saved, "900001")):
        draft = drafted(text)
        assert (draft.id, draft.spec["title"]) == (name, "두 배")
        assert cases(text) == [("1\n", "2\n"), ("21\n", "42\n")]
        assert draft.problem_files["statement.md"].endswith(b"| 21 | 42 |\n")


@pytest.mark.parametrize(
    "code",
    [
        "def solution(k, xs):\n    answer = ''\n    return answer",
        "class Solution {\n    public String solution(int k, int[] xs) {",
    ],
)
def test_starter_code_corrects_the_order_and_a_string_of_digits(code):
    table = "xs\tk\tresult\n[1]\t2\t12\n"
    assert "the table's order" in notes(table)
    saved = (
        '<div id="tour2"><div class="markdown">'
        f"{html_table([line.split() for line in table.splitlines()])}</div></div>"
        f'<textarea hidden id="code">{code}</textarea>'
    )
    for page in (f"문제 설명\n입출력 예\n{table}solution.py\n1\n2\n{code}", saved):
        assert cases(page) == [("2\n[1]\n", '"12"\n')]


@pytest.mark.parametrize(
    ("text", "given"),
    [
        ("입출력 예\n입력 #1\n\n2\n출력 #1\n\n *\n**\n입출력 예 설명\n입출력 예 #1\n별\n", "2\n"),
        (
            readme("<p>입력 #1</p><pre>2\n</pre><p>출력 #1</p><pre><code> *\n**\n</code></pre>"),
            "2\n",
        ),
        (readme("<h5>예시</h5><p>입력</p><pre>2\n</pre><p>출력</p><pre> *\n**\n</pre>"), "2\n"),
        (readme("<p>출력 예시</p><pre> *\n**\n</pre>"), ""),
    ],
)
def test_programmers_stdin_problems_have_no_function(text, given):
    assert cases(text) == [(given, " *\n**\n")]
    assert "function" not in drafted(text).spec


@pytest.mark.parametrize("row", ['"c" 없음', "ghi jkl"])
def test_a_row_without_quotes_does_not_end_a_table_of_single_spaces(row):
    assert len(cases(f's return\n"a" "b"\n{row}\n"d" "e"\nMore text\n')) == 3
