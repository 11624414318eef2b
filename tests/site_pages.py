"""Made-up pages, tables and JSON in the sites' forms, and what an import makes of them."""

import json

import pytest

from judge.importers.formats import draft_from_text
from judge.model.errors import BadFile

ROWS = [["words", "k", "result"], ['["a b", "c|d"]', "2", '"yes"'], ["[]", "-1", '"no way"']]
CALLS = [('["a b", "c|d"]\n2\n', '"yes"\n'), ("[]\n-1\n", '"no way"\n')]
DOUBLE = "n\tresult\n1\t2\n21\t42\n"


def joined(rows, gap="\t"):
    return "".join(gap.join(row) + "\n" for row in rows)


def html_table(rows):
    head, *body = rows
    cells = "".join(
        "<tr>\n"
        + "".join(f"<td><code>{c.replace('<', '&lt;')}</code></td>\n" for c in row)
        + "</tr>"
        for row in body
    )
    names = "".join(f"<th>{name}</th>\n" for name in head)
    return f'<table class="table">\n<thead><tr>\n{names}</tr></thead><tbody>{cells}</tbody></table>'


def readme(body, title="두 배 만들기 - 900001"):
    return (
        f"# [level 1] {title} \n\n"
        "[문제 링크](https://school.programmers.co.kr/learn/courses/30/lessons/900001) \n\n"
        f"### 성능 요약\n\n메모리: 9 MB, 시간: 0.01 ms\n\n### 문제 설명\n\n{body}\n\n"
        "> 출처: 프로그래머스 코딩 테스트 연습, https://programmers.co.kr/learn/challenges"
    )


def saved_page(time="1 초 ", memory="128 MB", badge="", output="합을 출력한다.", below=""):
    return f"""<!DOCTYPE html><html><head><title>90001번: 두 수 더하기</title></head><body>
<h1><span class="printable">90001번 - </span><span id="problem_title">두 수 더하기</span>
<span class="problem-label problem-label-{badge or "ac"}">…</span></h1>
<table id="problem-info"><thead><tr><th>시간 제한</th><th>메모리 제한</th></tr></thead>
<tbody><tr><td>{time}</td><td>{memory}</td></tr></tbody></table>
<section id="description"><h2>문제</h2><p>두 수는 10<sup>9</sup> 이하이다.</p></section>
<section id="output"><h2>출력</h2><div id="problem_output"><p>{output}</p></div></section>
<section id="hint" style="display: none;"><h2>힌트</h2></section>
<section id="sampleinput1"><h2>예제 입력 1 <button>복사</button></h2>
<pre class="sampledata" id="sample-input-1">1 2
</pre></section><pre class="sampledata" id="sample-output-1">3
</pre>{below}<script>alert(1)</script></body></html>"""


def pasted_page(title="두 수 더하기 성공", samples="예제 입력 1 복사\n1 2\n예제 출력 1 복사\n3\n"):
    return (
        f"문제\n대회\n90001번\n제출\n질문 게시판\n{title}\n \n"
        "시간 제한\t메모리 제한\t제출\t정답\n0.5 초\t64 MB\t10\t5\n"
        f"문제\n두 수를 더한다.\n\n출력\n합을 출력한다.\n\n{samples}출처\n만든 사람: 아무개\n"
    )


def task(**changes):
    fields = {
        "name": "A. Two Numbers",
        "url": "https://judge.example/1/A",
        "timeLimit": 1500,
        "memoryLimit": 256,
        "tests": [{"input": "1 2\n", "output": "3\n"}],
    }
    return json.dumps(fields | changes)


def drafted(text):
    return draft_from_text(text, "page.txt")


def cases(text):
    files = drafted(text).problem_files
    inputs = [name for name in files if name.endswith(".in")]
    answers = [files.get(name[:-2] + "out") for name in inputs]
    return [(files[i].decode(), a and a.decode()) for i, a in zip(inputs, answers, strict=True)]


def notes(text):
    return "\n".join(drafted(text).notes)


def refusal(text):
    with pytest.raises(BadFile) as caught:
        drafted(text)
    assert caught.value.path == "page.txt"
    return caught.value.cause
