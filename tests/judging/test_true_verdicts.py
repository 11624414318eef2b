"""Verdicts, counterexamples and advice that must follow from what the runs showed."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from harness import SUM, need, program

from judge.inputs.shrink import text_edits
from judge.judging.compare import compare_text
from judge.judging.compare.values import compare_values
from judge.model.problem import Blob, Comparison, Tolerance

TWO_LINES = "input()\nprint(len(input().split()) + {})"
BIG = 10**18


def stress(space, text, *arguments, **settings):
    space.write("sum.py", text)
    return space.json("stress", "sum.py", "--seed", "1", *arguments, **settings)


def test_an_added_empty_line_is_kept_and_read(space):
    space.problem("sum", {})
    space.judge("add", "sum", "empty", "--answer", "0", stdin="0\n\n", status=0)
    assert space.read("testcases/sum/empty.in") == "0\n\n"
    wanted = {
        TWO_LINES.format(0): "AC",
        TWO_LINES.format(1): "WA",
        "print(sum(int(line) for line in open(0)))": "AC",
        "print(1 + sum(int(line) for line in open(0)))": "WA",
    }
    assert {text: space.submit("a.py", text)["verdict"] for text in wanted} == wanted
    crash = space.submit("a.py", "input(); input().split()[0]")["message"]
    assert "IndexError" in crash and "past the end" not in crash


def test_empty_lines_that_change_the_answer_are_always_given(space):
    counts = "print(len(open(0).readlines()) + {})"
    space.problem("sum", {}, reference_py=counts.format(0), generator_py="print('a\\n')")
    found = stress(space, counts.format(1), "--save", "x", "--shrink-seconds", "0")
    assert (found["input"], found["expected"], found["got"]) == ("a\n\n", "2\n", "3\n")
    assert space.read("testcases/sum/x.in") == "a\n\n"
    assert [space.submit("a.py", counts.format(n))["verdict"] for n in (0, 1)] == ["AC", "WA"]


@pytest.mark.parametrize(
    ("spec", "answer"), [("compare: exact", "3\n\n"), ("function: {}", f"{BIG}.5\n")]
)
def test_an_answer_is_stored_as_given(space, spec, answer):
    space.problem("sum", {}, spec)
    space.judge("add", "sum", "x", "--answer", answer, stdin="1", status=0)
    assert space.read("testcases/sum/x.out") == answer


def wrong_once(space):
    marker = repr(str(space.root / "has run"))
    return f"import os\nprint(3 * os.path.exists({marker}))\nopen({marker}, 'w')"


@pytest.mark.parametrize("given", ["1 2\n", "1 2\n\n"])
def test_a_failure_that_comes_and_goes_stands(space, given):
    space.problem("sum", {"1": (given, "3")})
    result = space.submit("a.py", wrong_once(space))
    assert result["verdict"] == "WA" and "disagreed" in result["message"]


def test_stress_reports_runs_that_disagree(space):
    space.problem("sum", {}, reference_py=SUM, generator_py="print(1, 2)")
    found = stress(space, wrong_once(space), "--rounds", "2", "--shrink-seconds", "0")
    assert found["verdict"] == "WA" and found["message"].count("disagreed") == 1
    only_warm = "import sys\nprint(3 + (sys._getframe().f_back is not None))"
    found = stress(space, only_warm, "--rounds", "2")
    assert not found["found"] and "disagreed" in found["message"]
    space.problem("sum", {"1": ("1 2", "3")})
    assert "disagreed" in space.submit("a.py", only_warm)["notices"][0]


@pytest.mark.parametrize(
    ("got", "expected", "tolerance", "is_right"),
    [
        (BIG + 60, BIG, Tolerance(1e-6), False),
        (BIG + 60, "1e18", Tolerance(1e-6), False),
        (f"{BIG}.5", f"{BIG}.0", Tolerance(1e-6), False),
        (f"{BIG}.000001", BIG, Tolerance(1e-6), True),
        (f"{BIG + 60}.0", BIG, None, False),
        (BIG + 10**9, BIG, Tolerance(0, 1e-9), True),
        (BIG + 10**9 + 1, BIG, Tolerance(0, 1e-9), False),
        (10**400 + 1, 10**400, Tolerance(0, 1e-9), True),
        ("1000000000.000002", "1000000000.000001", Tolerance(1e-6), True),
        ("1e" + "9" * 30, "1", Tolerance(1e-6), False),
    ],
    ids=lambda value: str(value)[:24],
)
def test_numbers_are_compared_to_their_last_digit(got, expected, tolerance, is_right):
    texts = [Blob(data=f"{each}\n".encode()) for each in (got, expected)]
    rules = Comparison("lines", tolerance)
    assert (compare_text(*texts, rules) is None) == is_right
    assert (compare_values(*texts, rules, returned=False) is None) == is_right


def edited(data):
    return [new for edit in text_edits.EDITS for new in edit(data)]


@pytest.mark.parametrize("data", [b"900000000\n", b"-100 10.05\n", b"2\n100\n205\n", b"1\t100 \n"])
def test_shrinking_keeps_numbers_in_their_ordinary_spelling(data):
    words = {word.decode() for new in edited(data) for word in new.split()}
    assert len(words) > 3
    assert {word for word in words if word not in (str(int(float(word))), "10.05")} <= {
        *("1.05", "0.05", "10.5", "10.0")
    }


def test_shrinking_keeps_strings_and_spacing():
    assert b"7\n" not in edited(b"x007\n") and b"07\n" in edited(b"007\n")
    assert b"0\n a  b\tc \n\n" in edited(b"9\n a  b\tc \n\n")
    assert b"2\n5 6 \n" in edited(b"3\n4 5 6 \n")


def test_shrinking_keeps_the_line_of_a_crash(space):
    space.problem(
        "sum", {}, generator_py="print(12)", validator_py="int(input())", reference_py="print(0)"
    )
    text = "n = int(input())\nif n > 9: [][0]\nif n < 9: [][0]\nprint(0)"
    assert stress(space, text)["input"] == "10\n"


@pytest.fixture
def breakable(single):
    """A language whose compiler and runtime stop working once a file of their name exists."""
    for tool in ("compiler", "runtime"):
        broken = f"[ -e '{single.root}/broken {tool}' ] && echo no room for the {tool} && exit 1"
        single.write(tool, f'#!/bin/sh\n{broken}\nexec sh "$@"\n').chmod(0o755)
    single.write(
        "languages.yaml",
        "languages:\n  shell:\n    name: Shell\n    extensions: [.sh]\n    source: Main.sh\n"
        f"    tools: {{cc: ['{single.root}/compiler'], vm: ['{single.root}/runtime']}}\n"
        "    build: '{cc} -n {sources}'\n    run: '{vm} {folder}/Main.sh'\n"
        "    example: read a b; echo $((a + b))\n",
    )
    return single


@pytest.mark.parametrize("tool", ["compiler", "runtime"])
def test_a_tool_that_cannot_start_is_je(breakable, tool):
    assert breakable.submit("a.sh", "exit 1")["verdict"] == "RE"
    assert breakable.submit("a.sh", "if")["verdict"] == "CE"
    breakable.write(f"broken {tool}", "")
    result = breakable.submit("a.sh", "echo 3", status=2)
    assert result["verdict"] == "JE" and f"no room for the {tool}" in result["message"]


@pytest.mark.slow
def test_a_runtime_that_hangs_is_je(breakable):
    assert breakable.submit("a.sh", "sleep 9", "--time-limit", "0.1")["verdict"] == "TLE"
    breakable.write("runtime", "#!/bin/sh\nsleep 9\n")
    assert breakable.submit("a.sh", "echo 3", "--time-limit", "0.1")["verdict"] == "JE"


def test_a_checker_whose_runtime_cannot_start_rejects_nothing(breakable):
    breakable.write("problems/sum/checker.sh", "exit 0")
    breakable.write("broken runtime", "")
    assert breakable.submit("a.py", SUM)["verdict"] == "JE"


FREOPEN = 'freopen("input.txt", "r", stdin);'
ADDS = 'int a = 0, b = 0; scanf("%d %d", &a, &b); printf("%d", a - b);'


@pytest.mark.parametrize(
    ("extension", "body", "is_advised"),
    [
        ("c", f'\n#ifndef ONLINE_JUDGE\n{FREOPEN}\n#endif\nputs("0");', False),
        ("c", f'if (fopen("input.txt", "r")) {FREOPEN} {ADDS}', False),
        ("c", 'fopen("output.txt", "w");', False),
        ("c", f'fopen("log.txt", "w"); freopen("../data/1.in", "r", stdin); {ADDS}', True),
        ("py", "if os.path.exists('input.txt'): sys.stdin = open('input.txt')\ninput()", False),
        ("py", "if len(sys.argv) > 5: open('input.txt')\n[][0]", False),
        ("py", "open('input' + '.' + 'txt')", True),
        ("js", "fs.readFileSync(process.platform === 'aix' ? 0 : './input.txt');", True),
        ("js", "fs.readFileSync(process.platform !== 'aix' ? 0 : './input.txt');", False),
    ],
)
def test_a_file_is_blamed_only_if_it_was_read_for_stdin(single, extension, body, is_advised):
    result = single.submit(f"a.{extension}", program(extension, body), status=1)
    assert ("arrives on stdin" in result["message"]) == is_advised, result["message"]


@pytest.mark.parametrize(
    ("name", "text", "advice"),
    [
        ("a.java", program("java", "new java.util.ArrayDeque<>().pop();"), "past the end"),
        ("a.py", "print(1 +* 2)  # “three”", "curly quote"),
        ("a.py", "import sys\nsys.setrecursionlimit(5000)\ndef f(): f()\nf()", "unless you raise"),
    ],
    ids=["empty queue", "quote in a comment", "raised limit"],
)
def test_advice_needs_its_cause(single, name, text, advice):
    assert advice not in single.submit(name, text, status=1)["message"]


@pytest.mark.slow
def test_recursion_through_lru_cache_is_explained(single):
    beside = Path(sys.base_prefix).parent.glob("3.1[23]*/bin/python3")
    on_path = filter(None, map(shutil.which, ("python3.12", "python3.13")))
    # A version manager has a shim on the PATH even for a Python that it would not start.
    started = (subprocess.run([each, "-V"], capture_output=True) for each in (*beside, *on_path))
    if not (python := next((done.args[0] for done in started if not done.returncode), None)):
        pytest.skip("neither Python 3.12 nor 3.13 is installed")
    single.write("languages.yaml", f"languages: {{python: {{tools: {{python: ['{python}']}}}}}}")
    text = (
        "import functools, sys\nsys.setrecursionlimit(10**6)\n"
        "@functools.lru_cache(None)\ndef f(n): return n and f(n - 1)\nf(10**5)"
    )
    message = single.submit("a.py", text)["message"]
    assert "memoise in a dict" in message and "setrecursionlimit" not in message


def test_a_mistake_with_a_long_output_is_named(space):
    text = "print(*range(2000), {})"
    space.problem("sum", {"1": ("", None)}, reference_py=text.format("'end'"))
    space.write(
        "problems/sum/mistakes.yaml",
        "mistakes: [{id: odd-end, advice: End it., edits: [{find: end, replace: odd}]}]",
    )
    named = [space.submit("a.py", text.format(last))["mistake"] for last in ("'odd'", "'other'")]
    assert named == ["odd-end", None]


def test_a_generators_comments_change_nothing(space):
    generator = (
        "# no numpy here, and no argv\nimport random\nrandom.seed(1)\n"
        "print(int(random.random() * 10**9), 1)"
    )
    space.problem("sum", {}, generator_py=generator, reference_py=SUM)
    assert stress(space, SUM, "--rounds", "3", status=0)["distinct_inputs"] == 3


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("validator_py", "assert input() == '1', 'n is large'\nexit(42)"),
        ("validator_py", "int(input())\nexit(42)"),
        ("validator_c", "#include <assert.h>\nint main(int n, char** v) { assert(n > 5); }"),
    ],
    ids=["assert", "parsing", "assert in C"],
)
def test_a_kattis_validator_may_refuse_by_failing(space, name, text):
    if name.endswith("_c"):
        need("gcc")
    space.problem("sum", {"1": ("1 2", "3")}, "protocol: kattis", **{name: text})
    assert "1.in is invalid: " in space.submit("a.py", SUM)["message"]


def test_arguments_that_testlib_would_misread_are_refused(space):
    checker = '#include "testlib.h"\nint main(int n, char** v) { registerTestlibCmd(n, v); }'
    space.problem("sum", {"1": ("1 2", "3")}, "checker_args: [strict]", checker_cpp=checker)
    assert "report file" in space.submit("a.py", SUM, status=2)["message"]


def test_a_wrong_answer_names_an_encoding_that_was_guessed(space):
    space.problem("sum", {"1": ("", "맞았습니다\n".encode("cp949"))})
    assert "1.out was read as CP949" in space.submit("a.py", "print(1)")["message"]
