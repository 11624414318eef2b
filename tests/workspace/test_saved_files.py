"""Cases and specs as people save them, and past the stated limits."""

import unicodedata

import pytest
from harness import ROOT, SUM, verdicts

from judge.model import bounds
from judge.model.errors import BadFile
from judge.model.problem import Limits, Tolerance
from judge.workspace.cases import read_cases
from judge.workspace.files import yaml_tree
from judge.workspace.spec import read_spec

SAVERS = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "powershell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "utf-16 without a mark": lambda text: text.encode("utf-16-le"),
    "cp949": lambda text: text.encode("cp949", "replace"),
    "no last newline": lambda text: text.rstrip("\n").encode(),
    "blank lines": lambda text: (text + "\n \n\n").encode(),
}


def spec_of(text):
    return read_spec(yaml_tree.parse(text, "problem.yaml"), "p", ("baekjoon",))


@pytest.mark.parametrize("save", SAVERS.values(), ids=SAVERS)
def test_the_projects_own_files_saved_another_way(space, save):
    for problem in ("marbles", "carts"):
        folder = ROOT / "problems" / problem
        own = [folder / "problem.yaml", folder / "mistakes.yaml", *folder.glob("cases/sample-*")]
        for path in (*own, ROOT / "solutions" / problem / "reference.py"):
            space.write(path.relative_to(ROOT), save(path.read_text()))
    results = space.results("구슬 탈출 2", "carts", status=0)
    assert [list(verdicts(result).values()) for result in results] == [["AC"] * 3] * 2


@pytest.mark.parametrize("save", SAVERS.values(), ids=SAVERS)
def test_the_solution_receives_clean_text(space, save):
    space.problem("sum", {"1": (save("2 값\nab\n"), save("맞음\n"))}, "compare: exact")
    text = "import sys\nassert sys.stdin.buffer.read() == '2 값\\nab\\n'.encode()\nprint('맞음')"
    assert space.submit("a.py", text)["verdict"] == "AC"


def test_an_empty_last_line_can_be_data(space):
    space.problem(
        "sum", {"1": ("0\n\n", "0"), "2": ("0\n\n", None)}, reference_py="input()\n" + SUM
    )
    assert space.results()[0]["verdict"] == "AC"


def test_files_are_paired_and_ordered(space):
    names = (
        "10.in 10.out 2.IN 2.ans input1.txt output1.txt x.in.txt x.out.txt Big.in big.OUT "
        "sample-2.in sample-2.out g/1.in g/1.out .DS_Store ._2.in 2.in~ 10.out.bak notes.txt"
    )
    for name in names.split():
        space.write(f"c/{name}", "")
    space.write(unicodedata.normalize("NFD", "c/한.in"), "")
    space.write("c/한.out", "")
    cases = read_cases(space.root / "c")
    assert [case.name for case in cases] == ["sample-2", "1", "2", "10", "Big", "g/1", "x", "한"]
    assert all(case.answer for case in cases)


@pytest.mark.parametrize(
    ("extra", "parts"),
    [("3.out", ["3.out", "no input"]), ("2.ans", ["2.ans", "2.out", "both the answer"])],
)
def test_a_stray_case_file_is_named(adder, extra, parts):
    adder.write(f"problems/sum/cases/{extra}", "1")
    adder.write("sum.py", SUM)
    refusal = adder.refusal("run", "sum.py")
    assert all(part in refusal for part in parts)


def test_clutter_beside_solutions_is_ignored(adder):
    for name in (".DS_Store", "a.py~", ".a.py.swp", "#a.py#", "__pycache__/a.pyc", "notes.md"):
        adder.write(f"solutions/sum/{name}", "junk")
    adder.write("solutions/sum/a.py", SUM)
    assert [result["solution"] for result in adder.results(status=0)] == ["solutions/sum/a.py"]


def test_a_decomposed_problem_folder_matches_the_composed_name(space):
    space.problem(unicodedata.normalize("NFD", "합"), {"1": ("1 2", "3")})
    space.write("solutions/합/a.py", SUM)
    (space.root / unicodedata.normalize("NFD", "problems/합/problem.yaml")).rename(
        space.root / unicodedata.normalize("NFD", "problems/합/Problem.yml")
    )
    assert space.results("합", status=0)[0]["problem"] == "합"


def test_call_style_cases_are_read_as_meant(space):
    given = "[\n  ['a]', \"b\"],\n  ['true'],\n]\n\nTrue\n(1, 2)\n"
    space.problem(
        "sum", {"1": (given, "[\n [['a]', 'b'], ['true']], true,\n [1, 2.0]]")}, "function:"
    )
    assert space.submit("a.py", "def solution(*values): return values")["verdict"] == "AC"


@pytest.mark.parametrize(
    ("given", "answer", "cause"),
    [
        ("[1, 2", "3", "never closed"),
        ("[1]\n[2]", "3", "holds 2 values"),
        ("[true]", "3", "xs is not of type int[]"),
        ("[2147483648]", "3", "xs is not of type int[]"),
        ("[1]", "three", "1.out: 'three' is not a JSON value"),
        ("[" * 10_000 + "]" * 10_000, "3", "limit of 64 levels"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_call_style_case_is_je(space, given, answer, cause):
    spec = "function: {parameters: [{name: xs, type: 'int[]'}]}"
    space.problem("sum", {"1": (given, answer)}, spec)
    result = space.submit("a.py", "def solution(xs): return 3", status=2)
    assert result["verdict"] == "JE" and cause in result["message"]


def test_scalars_are_converted_by_the_schema():
    spec = spec_of(
        "Title:\xa02048\naliases: [0100, no]\ntolerance: 1e-6\n"
        "Limits:\n  Time: 2 초\n  memory: 1 GB\n  output: 512KB\n  allowance: Baekjoon"
    )
    assert (spec.title, spec.aliases, spec.allowance) == ("2048", ("0100", "no"), "baekjoon")
    assert spec.limits == Limits(2.0, 1024, 0.5)
    assert spec.comparison.tolerance == Tolerance(1e-6, 1e-6)


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("", "1: the file needs a value for 'title'"),
        ("title: a\nlimit: {}", "2: unknown key 'limit'; the nearest is 'limits'"),
        ("title: a\nTitle: b", "2: the key 'Title' is repeated"),
        ("title: a\nlimits:\n\ttime: 1", "3: a tab is used for indentation; use spaces"),
        ("title: a\nlimits:\n  time: -1", "3: time must be a time"),
        ("title: a\nlimits:\n  time: .inf", "3: time must be a time"),
        ("title: a\nlimits: 5", "2: limits must be `key: value` lines"),
        ("title: a\ncompare: token", "2: compare must be one of lines, unwrapped, tokens, ex"),
        ("title: a\nformat: 2", "2: format 2 is unknown"),
        ("title: a\nfunction: {returns: int[]}", "put quotes around a type"),
        ("title: a\nfunction: {name: 'f()'}", "2: name must be a name"),
        ("title: a\n---\ntitle: b", "3: a second YAML document"),
        ("title: &a [*a]", "1: *a names no anchor"),
        ("title: " + "[" * 5000, "limit of 64 levels"),
        ("a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n},' * 9}]\n" for n in range(30)),
         "limit of 100,000 values"),
    ],
    ids=lambda value: value[:30],
)  # fmt: skip
def test_a_bad_spec_names_its_line_and_the_fix(text, error):
    with pytest.raises(BadFile, match="^problem.yaml:") as caught:
        spec_of(text)
    assert error in str(caught.value)


@pytest.mark.parametrize(
    ("name", "limit"),
    [
        ("problems/sum/problem.yaml", "1 MB"),
        ("sum.py", "4 MB"),
        ("problems/sum/cases/2.in", "256 MB"),
    ],
)
def test_a_huge_file_is_refused_unread(adder, name, limit):
    adder.write("sum.py", SUM)
    with open(adder.root / name, "ab") as file:
        file.truncate(1 << 36)  # sparse
    assert f"{name}: is larger than the limit of {limit}" in adder.refusal("run", "sum.py")


def test_an_endless_input_is_refused(adder):
    assert "limit of 4 MB" in adder.refusal("run", "/dev/zero", "-p", "sum", "--lang", "c")


def test_too_many_cases_are_refused(space, monkeypatch):
    monkeypatch.setattr(bounds, "CASES", 20)
    for number in range(21):
        space.write(f"c/{number}.in", "")
    with pytest.raises(BadFile, match="more than the limit of 20 cases"):
        read_cases(space.root / "c")


def test_korean_survives_an_ascii_locale(space):
    space.problem("합", {"예제": ("가\n", "가나\n")})
    space.write("solutions/합/풀이.py", "print(input() + '나')")
    ascii_only = {"LANG": "C", "LC_ALL": "C", "PYTHONIOENCODING": "ascii"}
    shown = space.judge("run", "합", env=ascii_only, status=0).stdout
    assert "풀이.py" in shown and "예제" in shown
