"""A LeetCode solution gets the verdict that the site would give, the same in every language."""

import json
import shlex
import subprocess
import sys
import venv
from pathlib import Path

import pytest
from harness import need, verdicts, with_mounts

pytestmark = pytest.mark.usefixtures("quick_builds")
LANGUAGES = ["py", "js", "java", "cpp"]
TWICE = "function: {style: method, parameters: [{name: n, type: int}], returns: int}"
CASES = {"sample-1": ("1\n", "2\n"), "sample-2": ("4\n", "8\n")}
PACKAGES = Path(sys.prefix, "node_modules")


def solution(extension, methods, field=""):
    """A solution with methods from int to int, given as {name: (parameters, result)}."""

    def listed(names, before):
        return ", ".join(before + name for name in names.split())

    def spelled(form, before=""):
        return "".join(form.format(n, listed(p, before), r) for n, (p, r) in methods.items())

    return {
        "py": f"class Solution:\n    {field}\n" + spelled("    def {}(self, {}): return {}\n"),
        "js": f"{field}\n" + spelled("var {} = function ({}) {{ return {}; }};\n"),
        "java": f"class Solution {{ {field}\n"
        + spelled("public int {}({}) {{ return {}; }}\n", "int ")
        + "}\n",
        "cpp": f"{field}\nclass Solution {{ public:\n"
        + spelled("int {}({}) {{ return {}; }}\n", "int ")
        + "};\n",
    }[extension]


def submit(space, extension, text, *arguments):
    return space.submit(f"a.{extension}", text, "--quick", *arguments)


@pytest.mark.parametrize("extension", LANGUAGES)
def test_of_two_methods_that_fit_the_plainer_is_called_with_a_notice(space, extension):
    space.problem("sum", CASES, TWICE)
    text = solution(extension, {"twiceSlow": ("n", "0"), "twice": ("n", "2 * n")})
    result = submit(space, extension, text)
    assert result["verdict"] == "AC"
    assert "`twice` was called, though `twiceSlow` also fits" in result["notices"]


@pytest.mark.parametrize(
    "other",
    [
        "def tw(self, n): return 0",
        "def check(self, n) -> bool: return self.twice(n) == n + n",
    ],
)
def test_a_leftover_method_is_not_called(space, other):
    space.problem("sum", CASES, TWICE)
    text = solution("py", {"twice": ("n", "2 * n")}) + f"    {other}\n"
    assert submit(space, "py", text)["verdict"] == "AC"


@pytest.mark.parametrize(
    ("extension", "text"),
    [
        ("py", "class Solution:\n    def twice(n): return 2 * n\n"),
        ("js", "var twice = function (n) { return [n].union([n]); };\n"),
    ],
)
def test_a_plain_mistake_is_not_excused(space, extension, text):
    space.problem("sum", CASES, TWICE)
    assert submit(space, extension, text)["verdict"] == "RE"


@pytest.mark.slow
@pytest.mark.parametrize("extension", ["java", "cpp"])
def test_a_node_that_is_named_but_absent_can_give_null(space, extension):
    cases = {"1": ("[1, 2]\n1\n", "2\n"), "2": ("[1, 2]\n7\n", "null\n")}
    space.problem("sum", cases, "function: {style: method, returns: int}")
    text = {
        "java": "class Solution { public TreeNode f(TreeNode r, TreeNode p) { return p.left; } }",
        "cpp": "struct Solution { TreeNode* f(TreeNode* r, TreeNode* p) { return p->left; } };",
    }
    assert submit(space, extension, text[extension])["verdict"] == "AC"


@pytest.mark.parametrize("extension", LANGUAGES)
def test_the_cases_choose_the_method_where_no_parameter_is_declared(space, extension):
    space.problem("sum", CASES, "function: {style: method}")
    text = solution(extension, {"add": ("a b", "0"), "twice": ("n", "2 * n")})
    result = submit(space, extension, text)
    assert result["verdict"] == "AC" and not any("fits" in each for each in result["notices"])


@pytest.mark.parametrize("extension", ["py", "java", "cpp"])
def test_a_method_that_takes_other_arguments_is_skipped(space, extension):
    space.problem("sum", CASES, TWICE)
    result = submit(space, extension, solution(extension, {"add": ("a b", "a + b")}))
    assert result["verdict"] == "SKIP" and "does not take the case's" in result["message"]


@pytest.mark.parametrize("extension", ["py", "js", "cpp"])
def test_a_hidden_api_is_skipped(space, extension):
    space.problem("sum", CASES, TWICE)
    result = submit(space, extension, solution(extension, {"first": ("n", "isBadVersion(n)")}))
    assert result["verdict"] == "SKIP" and "hidden API" in result["message"]


@pytest.mark.parametrize("extension", ["java", "cpp"])
@pytest.mark.slow
def test_an_argument_that_the_type_cannot_hold_is_no_crash(space, extension):
    cases = {"1": ("1\n", "2\n"), "2": ("3000000000\n", "6000000000\n")}
    space.problem("sum", cases, TWICE.replace("type: int", "type: long"))
    result = submit(space, extension, solution(extension, {"twice": ("n", "2 * n")}))
    assert (result["verdict"], verdicts(result)) == ("SKIP", {"1": "AC", "2": "SKIP"})
    assert "does not fit" in result["message"]


LEAKS = {
    "py": ("seen = []", "self.seen.append(n) or 2 * sum(self.seen)"),
    "js": ("let seen = 0;", "2 * (seen += n)"),
    "java": ("static int seen;", "2 * (seen += n)"),
    "cpp": ("int seen;", "2 * (seen += n)"),
}


@pytest.mark.parametrize("extension", LANGUAGES)
def test_state_from_an_earlier_case_fails_as_on_the_site(space, extension):
    space.problem("sum", CASES, TWICE)
    field, value = LEAKS[extension]
    result = submit(space, extension, solution(extension, {"twice": ("n", value)}, field))
    assert verdicts(result) == {"sample-1": "AC", "sample-2": "WA"}
    assert "expected 8, got 10; state from an earlier case" in result["message"]
    assert "not after the input 1." in result["message"]
    assert result["cases"][1]["got"] == "10"


def test_state_that_does_no_harm_passes_and_a_crash_from_state_is_named(space):
    space.problem("sum", CASES, TWICE)
    harmless = solution("py", {"twice": ("n", "self.memo.setdefault(n, 2 * n)")}, "memo = {}")
    assert submit(space, "py", harmless)["verdict"] == "AC"
    result = submit(space, "py", solution("py", {"twice": ("n", "n * self.a.pop()")}, "a = [2]"))
    assert result["verdict"] == "RE" and "state from an earlier case" in result["message"]


@pytest.mark.slow
def test_state_is_found_in_a_design_by_stress_and_by_hint(space):
    calls = '["Jar", "put"]\n[[], [5]]\n', "[null, 1]\n"
    space.problem("jar", {"1": calls}, "function: {style: design, name: Jar}")
    text = "class Jar:\n    a = []\n    def put(self, x): return self.a.append(x) or len(self.a)\n"
    assert "earlier case" in space.submit("jar.py", text, problem="jar")["message"]

    described = f"{TWICE}\ninput: {{layout: n, rules: 1 <= n <= 9}}"
    space.problem("sum", CASES, described, reference_py=solution("py", {"twice": ("n", "2 * n")}))
    space.write("a.py", solution("py", {"twice": ("n", LEAKS["py"][1])}, LEAKS["py"][0]))
    found = space.json("stress", "a.py", "-p", "sum", "--rounds", 20, status=1)
    assert found["verdict"] == "WA" and "state from an earlier case" in found["message"]
    saving = ("stress", "a.py", "-p", "sum", "--rounds", 20, "--save", "leak")
    assert "passes on its own" in space.refusal(*saving) and not space.files("testcases")
    hinted = space.judge("hint", "a.py", "-p", "sum", status=1).stdout
    assert "state from an earlier case" in " ".join(hinted.split()) and "line" not in hinted


def test_a_plain_function_still_gets_a_process_for_each_case(space):
    space.problem("sum", CASES, "function:")
    text = "seen = []\ndef solution(n): return seen.append(n) or 2 * sum(seen)\n"
    assert submit(space, "py", text)["verdict"] == "AC"


REVERSED_COPY = {
    "py": "class Solution:\n    def turn(self, s): return s[::-1]\n",
    "js": "var turn = function (s) { return [...s].reverse(); };\n",
    "java": "class Solution { public int[] turn(int[] s) { return new int[] {s[1], s[0]}; } }\n",
    "cpp": "struct Solution { vector<int> turn(vector<int>& s) { return {s[1], s[0]}; } };\n",
}


@pytest.mark.parametrize("extension", LANGUAGES)
def test_the_returned_value_of_an_in_place_problem_is_ignored(space, extension):
    cases = {"1": ("[1, 2]\n", "[2, 1]\n"), "same": ("[3, 3]\n", "[3, 3]\n")}
    space.problem("sum", cases, 'function: {style: method, returns: "int[]", result: argument}')
    result = submit(space, extension, REVERSED_COPY[extension])
    assert verdicts(result) == {"1": "WA", "same": "AC"}
    assert "the returned value is ignored" in result["message"]


@pytest.mark.parametrize(
    ("extension", "text"),
    [
        ("py", "class Solution:\n    def split(self, head): return [head, None]\n"),
        ("js", "var split = function (head) { return [head, null]; };\n"),
    ],
)
def test_an_empty_linked_list_in_a_list_needs_no_annotation(space, extension, text):
    cases = {"1": ("[1]\n", "[[1], []]\n"), "2": ("[]\n", "[[], []]\n")}
    head = "parameters: [{name: head, type: ListNode}]"
    space.problem("sum", cases, f'function: {{style: method, {head}, returns: "int[][]"}}')
    assert submit(space, extension, text)["verdict"] == "AC"


@pytest.mark.parametrize(
    ("extension", "returns", "answer", "value"),
    [
        ("py", "bool", "true", "n % 2"),
        ("py", "int", "7", "str(7 * n)"),
        ("js", "bool", "true", "{found: n}"),
        ("js", "int", "7", "String(7 * n)[0]"),
    ],
)
def test_a_result_is_converted_to_the_problems_type(space, extension, returns, answer, value):
    space.problem(
        "sum", {"1": ("1\n", answer)}, TWICE.replace("returns: int", f"returns: {returns}")
    )
    assert submit(space, extension, solution(extension, {"f": ("n", value)}))["verdict"] == "AC"


def test_another_of_many_answers_is_not_called_wrong(space):
    space.problem("sum", CASES, f"{TWICE}\nmany_answers: true")
    result = submit(space, "py", solution("py", {"twice": ("n", "n + 1")}))
    assert (result["verdict"], verdicts(result)["sample-2"]) == ("SKIP", "SKIP")
    assert "several answers are right" in result["message"]
    assert "expected" in space.judge("run", "a.py", "-p", "sum", status=2).stdout
    assert submit(space, "py", solution("py", {"twice": ("n", "None")}))["verdict"] == "WA"


def test_a_difference_of_order_alone_is_named(space):
    space.problem("sum", {"1": ("[1, 2]\n", "[1, 2]\n")}, "function: {style: method}")
    result = submit(space, "py", REVERSED_COPY["py"])
    assert result["verdict"] == "WA" and "only the order differs" in result["message"]
    space.problem("lines", {"1": ("", "1\n2\n")})
    text = "print(2)\nprint(1)"
    assert "only the order differs" in space.submit("b.py", text, problem="lines")["message"]


def test_a_limit_that_the_page_never_gave_is_generous_and_called_assumed(space):
    page = "7. Twice\nDouble it.\n\nExample 1:\nInput: n = 1\nOutput: 2\n"
    assert "10 s (assumed)" in space.judge("-C", ".", "import", "-", stdin=page).stdout
    space.write("a.py", solution("py", {"twice": ("n", "2 * n")}))
    [result] = space.results("a.py", "-p", "7")
    assert result["limits"]["time"] == 10 and result["time_limit_assumed"]
    assert "10 s (assumed)" in space.judge("run", "a.py", "-p", "7").stdout
    assert "10 s (assumed)" in space.judge("show", "7").stdout
    assert "assumed" not in space.judge("run", "a.py", "-p", "7", "--time-limit", 3).stdout


@pytest.mark.parametrize("how", [(), ("--cold",)])
def test_sorted_containers_need_not_be_installed_for_the_solutions_python(space, how):
    space.problem("sum", CASES, TWICE)
    text = solution("py", {"twice": ("n", "SortedList([3 * n, 2 * n])[0]")})
    venv.create(space.temp / "bare", symlinks=True)
    tools = {"python": [str(space.temp / "bare/bin/python")]}
    space.write("languages.yaml", json.dumps({"languages": {"python": {"tools": tools}}}))
    assert submit(space, "py", text, *how)["verdict"] == "AC"


SUPPLIED = """var twice = function (n) {
  const [heap, ends] = [new MaxHeap(), new Deque([n])];
  heap.push(ends.popBack());
  return _.sum([heap.pop(), ...MinPriorityQueue.fromArray([n])]);
};
"""


def test_javascript_gets_the_sites_packages(space):
    need("npm")
    space.problem("sum", CASES, TWICE)
    assert submit(space, "js", SUPPLIED)["verdict"] == "AC"


@pytest.mark.slow
def test_a_missing_package_is_skipped_with_the_command_that_installs_it(space):
    need("npm")
    space.problem("sum", CASES, TWICE)
    hidden = {"prefix": with_mounts("--tmpfs", PACKAGES), "env": {"XDG_DATA_HOME": str(space.temp)}}
    result = space.submit("a.js", SUPPLIED, **hidden)
    assert result["verdict"] == "SKIP" and "@datastructures-js/heap" in result["message"]
    command = shlex.split(result["message"].split("`")[1])
    # Copying stands in for the download, and `npm ls` checks the names and the versions.
    folder = command[command.index("--prefix") + 1]
    Path(folder).mkdir()
    subprocess.run(["cp", "-R", PACKAGES, folder], check=True)
    listed = subprocess.run(["npm", "ls", *command[2:4]], capture_output=True, text=True).stdout
    assert command[:2] == ["npm", "install"] and all(each in listed for each in command[4:])
    assert space.submit("a.js", SUPPLIED, **hidden)["verdict"] == "AC"


def test_a_name_from_a_newer_python_says_so(space):
    space.problem("sum", CASES, TWICE)
    result = submit(space, "py", solution("py", {"twice": ("n", "heapify_max([]) or 2 * n")}))
    if sys.version_info >= (3, 14):
        assert result["verdict"] == "AC"
    else:
        assert result["verdict"] == "SKIP" and "needs Python 3.14" in result["message"]
    assert submit(space, "py", solution("py", {"twice": ("n", "absent(n)")}))["verdict"] == "RE"


def test_a_method_from_a_newer_java_is_no_compile_error(space):
    space.problem("sum", CASES, TWICE)
    result = submit(space, "java", solution("java", {"twice": ("n", "List.of(2 * n).getLast()")}))
    assert result["verdict"] == "AC" or "needs Java 21" in result["message"]
    assert result["verdict"] in ("AC", "SKIP")


@pytest.mark.slow
def test_passing_cpp_is_sanitized_as_on_the_site(space):
    # Without the optimiser, a recent GCC checks every index, so this needs the real flags.
    (space.root / "languages.yaml").unlink()
    space.problem("sum", {"1": ("[1]\n", "2\n")}, "function: {style: method}")
    text = "struct Solution { int f(vector<int>& a) {\nvolatile int past = a[1];\nreturn 2; } };\n"
    result = space.submit("a.cpp", text)
    assert [(each["kind"], each["line"]) for each in result["findings"]] == [("sanitizer", 2)]
    assert result["verdict"] == "AC"
    assert any("can be an RE" in each for each in result["notices"])


@pytest.mark.parametrize(
    ("extension", "text"),
    [
        ("py", "class Solution:\n    def f(self, n: int) -> bool: return 2 * n"),
        ("py", "class Solution:\n    def f(self, n: int) -> None: return 2 * n"),
        ("js", "/** @param {number} n\n@return {boolean} */\nvar f = function(n) { return 2*n; };"),
    ],
)
def test_a_wrong_annotation_does_not_change_a_result(space, extension, text):
    space.problem("sum", CASES, TWICE)
    assert submit(space, extension, text)["verdict"] == "AC"
