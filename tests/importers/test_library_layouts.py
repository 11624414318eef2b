"""Collections of solutions as libraries: what each gives a problem, and how a file finds it."""

import pytest
from harness import SUM, need
from made_up_libraries import (
    EDITORIAL,
    GREATEST,
    GREATEST_TOO,
    NEVER_NEGATIVE,
    description,
    flat,
    method,
    register,
    stress,
    write_baekjoon,
    write_doocs,
    write_leethub,
    write_programmers,
    write_walkccc,
)
from site_pages import drafted, pasted_page

from judge.importers.library.entry_points import EntryPoint, entry_point

JAVA = "class Solution {\n  public long greatest(List<Integer> nums) { return max(nums); }\n}\n"
CPP = "class Solution {\npublic:\n  long long greatest(vector<int>& nums) { return 0; }\n};\n"


@pytest.fixture
def leetcode(space):
    files = {"Solution.py": method(GREATEST), "Solution.java": JAVA, "Solution.cpp": CPP}
    write_doocs(space, 53, "Greatest Number", files)
    write_walkccc(space, 53, "Greatest Number", method(GREATEST_TOO))
    for number, title in ((61, "Tall Tower"), (62, "Tall Tower II")):
        write_doocs(space, number, title, {"Solution.py": method(GREATEST, "tallest")})
    register(space, "../doocs", "../walkccc/solutions")
    return space


def problem_of(space, name, code):
    space.write(name, code)
    return space.results(name, "--quick")[0]["problem"]


def test_a_problem_has_its_statement_solutions_and_credits_but_no_editorial(leetcode):
    shown = leetcode.judge("show", "leetcode-53", status=0)
    assert shown.stderr == "judge: imported leetcode-53 (Greatest Number) from the library\n"
    assert "Return the greatest number" in shown.stdout
    statement = leetcode.read("problems/leetcode-53/statement.md")
    assert EDITORIAL not in statement and "Greedy" not in statement
    assert leetcode.files("problems/leetcode-53/library") == ["doocs.cpp", "doocs.py", "walkccc.py"]
    credits = leetcode.read("problems/leetcode-53/CREDITS.md")
    assert credits.count("The first licence") == credits.count("The second licence") == 1
    assert "solutions/53. Greatest Number/53.py" in credits
    assert leetcode.judge("show", "leetcode-53", status=0).stderr == ""
    assert "did you mean 'leetcode-53'" in leetcode.refusal("show", "53")
    assert "no problem 'leetcode-54'" in leetcode.refusal("show", "leetcode-54")


def test_the_starter_has_the_sites_own_signature(leetcode):
    for language, suffix, line in (
        ("python", "py", "def greatest(self, nums: List[int]) -> int:"),
        ("java", "java", "public long greatest(List<Integer> nums) {"),
        ("cpp", "cpp", "long long greatest(vector<int>& nums) {"),
    ):
        leetcode.judge("start", "leetcode-53", "--lang", language, status=0)
        starter = leetcode.read(f"solutions/leetcode-53/mine.{suffix}")
        assert line in starter and "guess" not in starter and "max" not in starter


@pytest.mark.parametrize(
    ("name", "called", "problem"),
    [
        ("mine.py", "greatest", "leetcode-53"),
        ("day61/try62.py", "greatest", "leetcode-53"),
        ("lc_0062.py", "tallest", "leetcode-62"),
        ("61/main.py", "renamed", "leetcode-61"),
        ("TallTower.py", "tallest", "leetcode-61"),
        ("0061-tall-tower-ii.py", "tallest", "leetcode-62"),
    ],
)
def test_a_file_finds_its_problem(leetcode, name, called, problem):
    assert problem_of(leetcode, name, method(GREATEST, called)) == problem


def test_an_ambiguous_method_lists_the_choices_even_once_one_is_imported(leetcode):
    leetcode.judge("show", "leetcode-61", status=0)
    for name in ("mine.py", "tall-tower-2.py"):
        leetcode.write(name, method(GREATEST, "tallest"))
        said = leetcode.refusal("stress", name)
        assert "leetcode-61  Tall Tower\n" in said and "leetcode-62  Tall Tower II\n" in said
    assert not (leetcode.root / "problems/leetcode-62").exists()


@pytest.mark.parametrize("name", ["leetcode-400.py", "400/main.py", "greatest-number-ii.py"])
def test_a_method_does_not_decide_where_the_path_names_an_absent_problem(leetcode, name):
    leetcode.write(name, method(GREATEST))
    assert "names no problem" in leetcode.refusal("run", name)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        (
            "boj/1000.py",
            "I = input\ndef solution(a, b): return a + b\nprint(solution(*I().split()))",
        ),
        ("1000.py", method(GREATEST) + "print(Solution().greatest(input().split()))"),
        ("1000.js", "function greatest(nums) {}\nconsole.log(require('fs').readFileSync(0));"),
    ],
)
def test_a_program_that_reads_stdin_is_baekjoons_whatever_it_defines(leetcode, name, code):
    write_baekjoon(leetcode, "../hub", 1000, "더하기", {".py": SUM})
    register(leetcode, "../hub")
    leetcode.write(name, code)
    assert "imported 1000" in leetcode.judge("run", name, "--quick").stderr


def test_the_workspaces_own_problem_comes_first(leetcode):
    leetcode.problem("own", {"1": ("[1]", "1")}, "function: {style: method}")
    assert problem_of(leetcode, "own.py", method(GREATEST)) == "own"
    leetcode.write("53.py", SUM)
    assert "names no problem" in leetcode.refusal("run", "53.py")


def test_a_pasted_page_gets_the_solutions_of_a_library_without_statements(space):
    write_walkccc(space, 53, "Greatest Number", method(GREATEST))
    register(space, "../walkccc")
    said = space.refusal("show", "leetcode-53")
    assert "judge import -" in said and "judge import https://github.com/doocs/leetcode" in said
    space.judge("import", "-", stdin=f"<h2>53. Greatest Number</h2>{description()}", status=0)
    assert stress(space, method(NEVER_NEGATIVE), 1)["answers_checked"]
    assert [path.name for path in (space.root / "problems").iterdir()] == ["53"]


def test_a_library_without_statements_names_one_with_them_only_if_that_is_lacking(space):
    write_walkccc(space, 53, "Greatest Number", method(GREATEST))
    write_doocs(space, 53, "Greatest Number", {})
    assert "no statements" in space.judge("-C", ".", "import", "../walkccc", status=0).stdout
    register(space, "../doocs")
    assert "no statements" not in space.judge("import", "../walkccc", status=0).stdout


def test_under_make_an_error_suggests_makes_way_to_import(space):
    write_walkccc(space, 53, "Greatest Number", method(GREATEST))
    register(space, "../walkccc")
    said = space.refusal("show", "leetcode-53", env={"MAKE_FILE": ""})
    assert "`make import FILE=-`" in said and "make import FILE=https://github.com/doocs" in said


def test_a_moved_library_costs_only_itself(leetcode):
    (leetcode.root / "../walkccc").rename(leetcode.root / "../elsewhere")
    leetcode.judge("show", "leetcode-53", status=0)
    assert "no longer at" in leetcode.refusal("show", "leetcode-99")
    said = leetcode.judge("import", "../elsewhere", status=0).stdout
    assert "is gone" in said and leetcode.read("judge-library.yaml").count("\n- ") == 2
    assert "added solutions" in leetcode.judge("show", "leetcode-53", status=0).stderr
    assert "elsewhere.py" in leetcode.files("problems/leetcode-53/library")


@pytest.mark.slow
def test_the_doctor_lists_each_library(leetcode):
    (leetcode.root / "../walkccc").rename(leetcode.root / "../elsewhere")
    there, gone = (c for c in leetcode.json("doctor")["checks"] if c["subject"] == "library")
    assert there["works"] and "doocs has 3 LeetCode problems" in there["detail"]
    assert not gone["works"] and gone["is_optional"] and "walkccc" in gone["detail"]


def test_a_deleted_solution_stays_deleted(leetcode):
    leetcode.judge("show", "leetcode-53", status=0)
    (leetcode.root / "problems/leetcode-53/library/walkccc.py").unlink()
    assert leetcode.judge("show", "leetcode-53", status=0).stderr == ""


def test_leethubs_titles_outrank_its_numbers(leetcode):
    write_leethub(leetcode, 61, "Greatest Number", method("return -min(-x for x in nums)"))
    write_leethub(leetcode, 61, "Greatest Number", method("return 5"), root="../leethub/retry")
    write_leethub(leetcode, 62, "High Peak", method(GREATEST, "peak"))
    register(leetcode, "../leethub")
    leetcode.judge("show", "leetcode-53", status=0)
    kept = leetcode.files("problems/leetcode-53/library")
    assert [name for name in kept if "leethub" in name] == ["leethub.py"]
    assert problem_of(leetcode, "mine.py", method(GREATEST, "peak")) == "leetcode-high-peak"
    statement = leetcode.read("problems/leetcode-high-peak/statement.md")
    assert "Return the greatest" in statement and EDITORIAL not in statement


@pytest.mark.parametrize("heading", ["\n## Approach\n", "<h2>Approach</h2>"])
def test_a_leethub_readme_alone_loses_its_owners_notes(heading):
    page = f"\n<h2>53. Greatest</h2><h3>Easy</h3><hr>{description()}{heading}{EDITORIAL}"
    statement = drafted(page).problem_files["statement.md"].decode()
    assert "nums[i] <= 9" in statement and EDITORIAL not in statement


@pytest.fixture
def group(space):
    right = "def solution(nums):\n    return max(nums)\n"
    members = {
        "ann": {".py": right},
        "ann/Python3": {".py": right.replace("max(nums)", "max(*nums, *nums)")},
        "bob": {".py": right.replace("max(nums)", "sorted(nums)[-1]")},
        "copier": {".py": f"# mine\n{right}".replace("    ", "\t")},
        "java": {".java": "class Solution {\n public long solution(int[] nums) { return 5; }\n}"},
    }
    for member, files in members.items():
        write_programmers(space, f"../group/{member}", 90063, "가장 큰 수", files)
    partial = {".py": "def solution(nums):\n    return 5\n"}
    write_programmers(space, "../group/dan", 90063, "가장 큰 수", partial, score="85.0")
    write_baekjoon(space, "../group/ann", 90001, "두 수 더하기", {".py": SUM})
    write_baekjoon(space, "../group/bob", 90063, "딴 문제", {".py": SUM})
    register(space, "../group")
    return space


def test_each_member_of_a_group_is_an_author_but_a_copier_is_not(group):
    group.judge("start", "programmers-90063", "--lang", "java", status=0)
    kept = group.files("problems/programmers-90063/library")
    assert kept == ["ann-group.py", "bob-group.py", "group.java"]
    assert "탐욕법" not in group.read("problems/programmers-90063/statement.md")
    assert "long solution(int[] nums)" in group.read("solutions/programmers-90063/mine.java")


@pytest.mark.slow
def test_a_starter_with_the_sites_signature_builds(group):
    need("javac")
    group.judge("start", "programmers-90063", "--lang", "java", status=0)
    code = group.read("solutions/programmers-90063/mine.java").replace("= 0", "= 5")
    assert group.submit("a.java", code, problem="programmers-90063")["verdict"] == "AC"


@pytest.mark.parametrize("name", ["90063.py", "가장큰수.py", "90063. 가장 큰 수/main.py"])
def test_the_form_of_a_file_tells_the_site(group, name):
    group.judge("show", "90063", status=0)
    assert problem_of(group, name, "def solution(nums):\n    return 5\n") == "programmers-90063"
    assert "딴 문제" in group.judge("show", "90063", status=0).stdout


@pytest.mark.parametrize(
    "code",
    [
        "class Tally:\n    def add(self, x): return x\n",
        "class Tally:\n    def add(self, x): return x\nprint(Tally().add(1))\n",
    ],
)
def test_a_design_is_not_taken_for_baekjoons_problem_of_that_number(space, code):
    write_baekjoon(space, "../both", 1244, "딴 문제", {".py": SUM})
    write_leethub(space, 1244, "Tally", "class Tally:\n    pass\n", root="../both")
    register(space, "../both")
    space.write("1244.py", code)
    space.judge("run", "1244.py", "--quick")
    assert [path.name for path in (space.root / "problems").iterdir()] == ["leetcode-1244"]


def test_a_title_under_another_number_is_another_problem(group):
    name = "12345. 가장 큰 수/가장 큰 수.py"
    group.write(name, "def solution(nums):\n    return 5\n")
    assert "names no problem" in group.refusal("run", name)


def test_authors_who_have_passed_no_sample_stay_in_doubt(group):
    write_baekjoon(group, "../group/bob", 90001, "두 수 더하기", {".py": "print(eval('4 + 5'))"})
    said = flat(group.judge("add", "90001", "more", stdin="4 5\n", status=0).stdout)
    assert "2 solutions" in said and "no sample" in said


def test_a_baekjoon_statement_gets_its_samples_and_limits_from_the_page(group):
    group.write("두 수 더하기.py", SUM + "# mine")
    assert "90001 has no samples" in flat(group.refusal("stress", "두 수 더하기.py"))
    statement = group.judge("show", "baekjoon-90001", status=0).stdout
    assert "두 수를 더한다" in statement and "사칙연산" not in statement
    assert "Added to" in group.judge("import", "-", stdin=pasted_page(), status=0).stdout
    assert "time: 0.5" in group.read("problems/90001/problem.yaml")
    said = group.judge("add", "90001", "more", stdin="4 5\n", status=0).stdout
    assert group.read("testcases/90001/more.out") == "9\n" and "library's solution" in said


@pytest.mark.parametrize(
    ("suffix", "code", "wanted"),
    [
        (".py", "def go(self): 0\n def f(self, a: Dict[a, b], k=1): self.go()", "f a k"),
        (".py", "def f(self, a): self.f(self.f(self.go()))\n def go(self): 0", "f a"),
        (".java", "{ int go(int i) {}\n List<X> f(Map<A, B> m, int[] a) { go(0); } }", "f m a"),
        (".cpp", "{\npublic:\n ListNode *f(ListNode* head) {\n if (1) {} } };", "f head"),
    ],
)
def test_the_method_that_the_site_calls_is_the_one_that_is_no_helper(suffix, code, wanted):
    name, *parameters = wanted.split()
    assert entry_point(f"class Solution\n {code}", suffix) == EntryPoint(name, tuple(parameters))


@pytest.mark.parametrize(
    ("suffix", "code", "wanted"),
    [
        (".py", "# class Solution:\nclass Cache:\n x = Node()\nclass Node: 0", "Cache"),
        (".js", "var Cache = function (n) {};\nCache.prototype.get = function (k) {};", "Cache"),
        (".js", "/** @param {number} n */\nvar twice = function (n) {};", "twice"),
    ],
)
def test_a_file_without_that_class_is_known_by_its_own_class_or_function(suffix, code, wanted):
    assert entry_point(code, suffix).name == wanted
