"""Encodings, files that must be kept, odd streams and locales, huge integers and Markdown pages."""

import json
import zipfile

import pytest
from harness import ROOT, SUM

from judge.importers.folders.archives import unpacked
from judge.importers.formats import draft_from_text
from judge.model.errors import BadFile
from judge.model.problem import Blob
from judge.workspace.files import text

CALL = "function: {name: solution}"
ASCII_LOCALE = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
MARKDOWN = """\
# 1000번： A+B - <img src="https://static.solved.ac/tier_small/1.svg" style="height:20px" />Bronze V

| 시간 제한 | 메모리 제한 |
| --- | --- |
| 3 초 | 64 MB |

## 문제

x<sub>1</sub> &lt; 10<sup>9</sup>이고 a<b and c>d이다.

## 제한

## 예제 입력 1

{}
## 예제 출력 1

{}
## 힌트

없다.
"""


def closing(redirection):
    return ["sh", "-c", f'exec "$@" {redirection}', "sh"]


def test_a_guessed_encoding_is_named(tmp_path):
    (tmp_path / "1.out").write_bytes("It’s\n".encode("cp1252"))
    answer = Blob(str(tmp_path / "1.out"))
    note = text.encoding_note(answer)
    assert "1.out" in note and text.encoding_of(answer).upper() in note and "as UTF-8" in note
    assert text.encoding_note(Blob(data="It’s".encode("utf-16"))) == ""


@pytest.mark.parametrize("words", ["It’s the dog’s dinner, isn’t it?", "Die Straße ist schön"])
def test_western_text_that_is_also_valid_cp949(words):
    assert text.decode(words.encode("cp1252")) == words


@pytest.mark.parametrize(
    ("words", "encoding"),
    [
        ("the answer is the total of all the numbers in the second line  # 합\n", "cp949"),
        ("?\n", "utf-16-le"),
        ("가 1\n", "utf-16-le"),
        ("1 2\n", "utf-32-be"),
    ],
)
def test_short_or_mixed_text(words, encoding):
    assert text.decode(words.encode(encoding)) == words


def test_a_zips_western_names(tmp_path):
    path = tmp_path / "a.zip"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("cafQQ.in", "1")
    path.write_bytes(path.read_bytes().replace(b"QQ", "é1".encode("cp1252")))
    with unpacked(path, "a.zip") as folder:
        assert [each.name for each in folder.iterdir()] == ["café1.in"]


@pytest.mark.parametrize(
    ("command", "name", "content"),
    [
        ("schema", "mine.py", SUM),
        ("schema", "problems/sum/cases/1.out", ""),
        ("schema", "package.json", '{"name": "mine"}'),
        ("list", "notes.txt", "sum · todo\n\nmake it PASS\n"),
        ("list --ids", "Makefile", "all:\n"),
        ("run", "mine.h", "int f();\n"),
        ("verify", "README.md", "**Mine**\n"),
    ],
)
def test_a_users_file_is_never_replaced(single, command, name, content):
    single.write(name, content)
    assert "left as it is" in single.refusal(*command.split(), "-o", name)
    assert single.read(name) == content


@pytest.mark.parametrize(
    "commands",
    [
        ["schema", "list", "list --format json", "verify", "run", "run a.py -p sum"],
        [f"run --format {name}" for name in ("json", "markdown", "junit", "html")],
        [f"grade class --no-sandbox --format {name}" for name in ("table", "markdown", "csv")],
        ["list --ids", "list --ids"],
    ],
)
def test_a_report_replaces_an_earlier_one(single, commands):
    for name in ("solutions/sum/reference.py", "solutions/sum/b.py", "class/ann/sum.py"):
        single.write(name, SUM)
    single.write("a.py", "(")
    for command in [*commands, commands[0]]:
        assert "left as it is" not in single.judge(*command.split(), "-o", "report").stderr
        assert single.read("report")


@pytest.mark.parametrize("redirection", [">&-", "2>&-", "<&- >&- 2>&-"])
def test_closed_output_still_gives_the_status(single, redirection):
    single.write("sum.py", SUM)
    single.judge("run", "sum.py", prefix=closing(redirection), status=0)
    assert not single.judge("run", "absent.py", prefix=closing(redirection), status=2).stdout


@pytest.mark.parametrize("command", ["import -", "add sum x"])
def test_closed_input_is_refused_where_it_is_needed(single, command):
    assert "stdin: is closed" in single.refusal(*command.split(), prefix=closing("<&-"))


def test_korean_names_in_an_ascii_locale(space):
    space.problem("합", {"하나": ("1 2\n", "3\n")})
    entry = "{name: 셸, extensions: [.x], run: 'echo 3'}"
    space.write("languages.yaml", f"languages: {{셸: {entry}}}")
    for name, code in (("풀이.py", SUM), ("풀이.x", "")):
        assert space.submit(name, code, problem="합", env=ASCII_LOCALE)["verdict"] == "AC"
    assert "없음" in space.refusal("start", "합", "--lang", "없음", env=ASCII_LOCALE)


def test_huge_integers_are_read_and_returned(space):
    space.problem("big", {"1": (f"[{'9' * 5001},]\n", f"1{'0' * 5001}\n")}, CALL)
    limit = "getattr(sys, 'get_int_max_str_digits', lambda: 4300)()"
    code = f"import sys\ndef solution(n):\n    assert {limit} == 4300\n    return n[0] + "
    assert space.submit("a.py", code + "1", problem="big")["verdict"] == "AC"
    wrong = space.submit("a.py", code + "2", problem="big")
    assert wrong["verdict"] == "WA" and "not one JSON value" not in json.dumps(wrong)


def test_an_integer_past_the_limit_is_refused(space):
    space.problem("big", {}, CALL)
    refusal = space.refusal("add", "big", "x", "--answer", "1", stdin="9" * 500_001)
    assert "limit of 500,000 digits" in refusal


@pytest.mark.parametrize("name", ["Local: A", "로컬: A", "本地：A", "ローカル: A"])
def test_cphs_prefix_is_dropped_in_any_language(name):
    task = {"name": name, "url": "/a/A.cpp", "srcPath": "/a/A.cpp", "tests": []}
    assert draft_from_text(json.dumps(task), "a.prob").id == "a"
    task |= {"name": "Easy: Sum", "url": "https://example.com/1"}
    assert draft_from_text(json.dumps(task), "a.prob").id == "easy-sum"


@pytest.mark.parametrize(
    ("given", "answer"),
    [
        ("<pre>\n\n&lt;1&gt;\n\n</pre>", "<pre>힌트</pre>"),
        ("<pre><code>\n\n&lt;1&gt;<br>\n</code></pre>", "<pre class='x'>힌트\n</pre>"),
        ("```\n\n<1>\n\n```", "```text\n힌트\n```"),
    ],
)
def test_a_markdown_page_with_html_in_it(given, answer):
    draft = draft_from_text(MARKDOWN.format(given, answer), "page.md")
    assert (draft.id, draft.spec["title"]) == ("1000", "A+B")
    assert draft.spec["limits"] == {"time": 3, "memory": 64, "allowance": "baekjoon"}
    assert {name: data.decode() for name, data in draft.problem_files.items()} == {
        "cases/sample-1.in": "\n<1>\n\n",
        "cases/sample-1.out": "힌트\n",
        "statement.md": "# A+B\n\n## 문제\n\nx_1 < 10^9이고 a<b and c>d이다.\n",
    }


def test_an_unclosed_pre_is_refused():
    with pytest.raises(BadFile, match="never closed"):
        draft_from_text(MARKDOWN.format("<pre>1", "<pre>2</pre>"), "page.md")


@pytest.mark.parametrize(
    ("code", "is_old"),
    [
        ("print('no xrange(3) here')", False),
        ("from six.moves import xrange\nxrange(3)", False),
        ("try: input = raw_input\nexcept NameError: pass", False),
        ("input = raw_input", True),
        ("x = 1; print x", True),
        ("print(", False),
    ],
)
def test_python_2_is_told_by_its_syntax(code, is_old):
    from judge.importers.folders.python_2 import is_python_2

    assert is_python_2(code.encode()) == is_old


@pytest.mark.parametrize("language", ["cpp", "java"])
def test_a_starter_says_that_inferred_types_are_a_guess(single, language):
    single.judge("import", "-", "--id", "p", stdin="n\tresult\n1\t2\n", status=0)
    single.judge("start", "p", "--lang", language, status=0)
    assert "a guess" in single.read(f"solutions/p/mine.{language}")


@pytest.mark.parametrize("case", ["open-crossing", "one-turn-large", "random-4", "random-5"])
def test_the_heavy_carts_cases_say_that_the_site_is_easier(case):
    assert "harder than the site's" in (ROOT / f"problems/carts/cases/{case}.hint").read_text()
