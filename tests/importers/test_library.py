"""A testcase.ac checkout as the workspace's library."""

import pytest
import yaml
from harness import SUM, need, need_bubblewrap, wait_until
from site_pages import pasted_page

SUM_TOO = "print(eval('+'.join(input().split())))\n"
GENERATOR = "import random\nprint(random.randint(-9, 9), random.randint(-9, 9))\n"
UNSIGNED = "print(sum(abs(int(word)) for word in input().split()))\n"
BRIEFLY = ("--seed", 1, "--quick", "--shrink-seconds", 0.01, "-j", 1)
TESTLIB = """#ifndef STAND_IN
#define STAND_IN
extern "C" int scanf(const char*, ...);
int number() { int n = 0; scanf("%d", &n); return n; }
#endif
"""
VALIDATOR = '#include "testlib.h"\nint main() { return number() > 50 ? 3 : 0; }\n'


def write_problem(space, number, files):
    link = f"https://www.acmicpc.net/problem/{number}"
    metadata = f"title: Add {number}\nexternalLink: {link}\ntimeLimitMs: 1000\nmemoryLimitMb: 64\n"
    metadata += "authors: {correct_a.py: its-author}\n"
    for name, text in ({"metadata.yaml": metadata} | files).items():
        space.write(f"../clone/testcase/boj/{number}/{name}", text)


@pytest.fixture
def library(space):
    for number in (90001, 90002):
        files = {"correct_a.py": SUM, "generator_a.py": GENERATOR, "additional_1.in": "-5 500\n"}
        write_problem(space, number, files | {"sample_1.in": "2 2\n", "sample_1.out": "4\n"})
    space.write("../clone/LICENSE", "The checkout's licence")
    space.write("../clone/third_party/testlib/LICENSE", "testlib's licence")
    space.write("../clone/third_party/testlib/testlib.h", TESTLIB)
    assert "2 Baekjoon" in space.judge("-C", ".", "import", "../clone", status=0).stdout
    return space


def stress(space, name, text, status):
    space.write(name, text)
    return space.json("stress", name, "--rounds", 12, *BRIEFLY, status=status)


def test_a_problem_is_imported_once_when_first_named(library):
    assert library.files() == ["judge-library.yaml"]
    library.write("boj_90001.py", UNSIGNED)
    done = library.judge("stress", "boj_90001.py", *BRIEFLY, status=1)
    assert done.stderr.count("\n") == 1 and "imported 90001" in done.stderr
    assert "one contributed solution" in done.stdout
    assert library.judge("show", "90001", status=0).stderr == ""
    assert "imported 90002" in library.judge("show", "90002", status=0).stderr
    credits = library.read("problems/90001/CREDITS.md")
    assert "correct_a.py: its-author" in credits and "The checkout's licence" in credits
    assert "no problem '90003'" in library.refusal("show", "90003")


@pytest.mark.parametrize("name", ["프로그래머스/90001/a.py", "90001/far/a.py", "190001.py"])
def test_other_numbers_in_a_path_import_nothing(library, name):
    library.write(name, SUM)
    assert "names no problem" in library.refusal("run", name)


def test_the_nearest_name_in_a_path_decides(library):
    library.problem("sum", {"1": ("1 2", "3")})
    for name, problem in {"90002/sum.py": "sum", "sum/90001.py": "90001"}.items():
        library.write(name, SUM)
        assert library.results(name, status=0)[0]["problem"] == problem
    assert not (library.root / "problems/90002").exists()


def test_a_moved_checkout_is_named_and_can_be_registered_again(library):
    library.judge("show", "90001", status=0)
    (library.root / "../clone").rename(library.root / "moved")
    assert "the library is no longer at" in library.refusal("show", "90002")
    library.judge("show", "90001", status=0)
    library.judge("import", "moved/testcase", status=0)
    assert library.read("judge-library.yaml") == "format: 1\ncheckout: moved\n"
    library.judge("show", "90002", status=0)
    library.write("judge-library.yaml", "format: 2\ncheckout: moved\n")
    assert "judge-library.yaml" in library.refusal("show", "90003")


@pytest.mark.slow
@pytest.mark.parametrize("is_page_first", [True, False])
def test_a_page_and_the_library_make_one_problem(library, is_page_first):
    page = ("import", "-")
    library.judge(*(page if is_page_first else ("show", "90001")), stdin=pasted_page(), status=0)
    own = library.read("problems/90001/problem.yaml") + "# my remark\n"
    library.write("problems/90001/problem.yaml", own)
    library.judge(*(("show", "90001") if is_page_first else page), stdin=pasted_page(), status=0)
    spec = library.read("problems/90001/problem.yaml")
    assert spec.startswith(own) and {"input", "compare"} <= yaml.safe_load(spec).keys()
    assert "두 수를 더한다" in library.read("problems/90001/statement.md")
    samples = {library.read(f"problems/90001/cases/sample-{n}.in") for n in (1, 2)}
    assert samples == {"1 2\n", "2 2\n"}
    assert library.submit("a.py", SUM, problem="90001")["verdict"] == "AC"
    assert stress(library, "90001.py", UNSIGNED, 1)["answers_checked"]
    assert "exists already" in library.refusal(*page, stdin=pasted_page())


def test_the_users_own_programs_stay(library):
    library.problem("90001", {}, "limits: {allowance: baekjoon}", reference_py=SUM + "# mine")
    library.write("problems/90001/generator.py", "print(1, 1)")
    library.judge("show", "90001", status=0)
    assert library.read("solutions/90001/reference.py").endswith("# mine")
    assert library.read("solutions/90001/accepted/library.py") == SUM
    assert "generator_a.py" not in library.files("problems/90001")


def test_a_problem_of_another_site_keeps_its_number(library):
    library.problem("90001", {}, "source: https://school.programmers.co.kr/90001")
    library.judge("show", "90001", status=0)
    assert library.files("problems/90001") == ["problem.yaml"]


@pytest.mark.slow
def test_one_testlib_is_shared_and_precompiled(library):
    need("g++")
    cache = library.temp / "cache"
    library.environment |= {"JUDGE_CACHE_DIR": str(cache), "JUDGE_NO_PCH": ""}
    for number, validator in ((90001, VALIDATOR), (90002, VALIDATOR + "// another")):
        write_problem(library, number, {"validator.cpp": validator})
    assert library.submit("a.py", SUM, problem="90001")["verdict"] == "AC"
    wait_until(lambda: list(cache.glob("headers/*/stamp")))
    library.write("testcases/90002/large.in", "51 1\n")
    assert "large.in is invalid" in library.submit("a.py", SUM, problem="90002")["message"]
    assert list(cache.glob("headers/*/stamp")), "the header was of no use"
    shared = [name for name in library.files() if "testlib" in name]
    assert shared == ["third_party/testlib/LICENSE", "third_party/testlib/testlib.h"]
    library.write("problems/90002/testlib.h", TESTLIB.replace("return n", "return 0"))
    assert library.submit("a.py", SUM, problem="90002")["verdict"] == "AC"


@pytest.mark.slow
def test_a_contradicted_reference_is_not_blamed_on_the_user(library):
    case = {"additional_2.in": "-1 0", "additional_2.out": "-1"}
    write_problem(library, 90001, {"correct_a.py": UNSIGNED} | case)
    report = stress(library, "90001.py", SUM, 1)
    assert not report["certain"] and "the case" in report["doubts"][0]
    said = library.judge("stress", "90001.py", "--seed", report["seed"], *BRIEFLY, status=1).stdout
    assert "judge add" not in said


def test_where_two_references_disagree_nobody_is_blamed(library):
    write_problem(library, 90001, {"correct_a.py": UNSIGNED, "correct_b.py": "pass\n" + SUM})
    assert "disagree" in stress(library, "90001.py", SUM, 0)["notices"][0]
    result = library.submit("a.py", SUM, problem="90001")
    assert result["verdict"] == "AC" and "do not agree" in result["notices"][0]


@pytest.mark.parametrize(
    ("author", "is_copy", "count"),
    [("another", False, 2), ("its-author", False, 1), ("another", True, 1)],
)
def test_only_references_by_two_authors_make_a_failure_certain(library, author, is_copy, count):
    code = SUM + "# too" if is_copy else SUM_TOO
    write_problem(library, 90001, {"correct_b.py": code})
    metadata = library.root / "../clone/testcase/boj/90001/metadata.yaml"
    metadata.write_text(metadata.read_text().replace("}", f", correct_b.py: {author}}}"))
    report = stress(library, "90001.py", UNSIGNED, 1)
    assert (report["certain"], report["agreeing_authors"]) == (count == 2, count)


@pytest.mark.slow
def test_a_name_in_two_files_is_one_author_and_a_copy_is_none(library):
    files = {"correct_ann_1.py": SUM + "# 1", "correct_ann_2.py": SUM_TOO}
    write_problem(library, 90002, files | {"correct_bob.py": SUM + "# 1"})
    (library.root / "../clone/testcase/boj/90002/correct_a.py").unlink()
    assert stress(library, "90002.py", UNSIGNED, 1)["agreeing_authors"] == 1


@pytest.mark.slow
def test_all_its_programs_are_confined(library):
    need_bubblewrap()
    blind = f"import os\nassert not os.path.exists({str(library.write('secret', ''))!r})\n"
    programs = {"correct_a.py": SUM, "generator_a.py": GENERATOR, "validator.py": ""}
    programs |= {"correct_b.py": SUM_TOO, "checker.py": STRICT_CHECKER}
    write_problem(library, 90001, {name: blind + text for name, text in programs.items()})
    report = stress(library, "90001.py", SUM, 0)
    assert report["answers_checked"] and not report["notices"]
    for targets in (["90001"], ["solutions/90001"], ["solutions/90001/reference.py"]):
        assert {each["verdict"] for each in library.results(*targets, status=0)} == {"AC"}
    library.judge("verify", "90001", status=0)


@pytest.mark.parametrize(("text", "cause"), [("1 / 0", "failed"), ("print(99)", "invalid input")])
def test_a_faulty_generator_costs_only_its_own_rounds(library, text, cause):
    write_problem(library, 90001, {"generator_0.py": text, "validator.py": "assert ' ' in input()"})
    library.write("90001.py", SUM)
    said = library.judge("stress", "90001.py", "--rounds", 4, *BRIEFLY, status=0).stdout
    assert "a generator lost" in said and cause in " ".join(said.split())
    library.write("problems/90001/generator_a.py", text)
    assert stress(library, "90001.py", SUM, 2)["verdict"] == "JE"


STRICT_CHECKER = "import sys\nsys.exit(open(sys.argv[2]).read() != open(sys.argv[3]).read())\n"


def test_a_checker_of_the_librarys_gets_no_trailing_white_space(library):
    write_problem(library, 90001, {"checker.py": STRICT_CHECKER})
    padded = "print(sum(map(int, input().split())), end=' \\n\\n')"
    assert library.submit("a.py", padded, problem="90001")["verdict"] == "AC"
    assert library.submit("a.py", "print('', 4)", problem="90001")["verdict"] == "WA"
    # Release 0.2.0 imported it without the key.
    spec = library.read("problems/90001/problem.yaml")
    assert "trim_output: true\n" in spec
    library.write("problems/90001/problem.yaml", spec.replace("trim_output: true\n", ""))
    assert library.submit("a.py", padded, problem="90001")["verdict"] == "AC"
    library.problem("own", {"1": ("1 2\n", "3\n")}, checker_py=STRICT_CHECKER)
    assert library.submit("a.py", padded, problem="own")["verdict"] == "WA"


def test_a_problem_of_the_course_gets_nothing(library):
    spec = "track: basics\nlimits: {allowance: baekjoon}"
    library.problem("90001", {"1": ("1 2", "3")}, spec, reference_py=SUM)
    before = library.files("problems"), library.files("solutions")
    library.judge("show", "90001", status=0)
    assert (library.files("problems"), library.files("solutions")) == before


def test_a_reference_that_came_with_the_problem_is_not_taken_for_the_librarys(library):
    library.problem("90001", {}, "limits: {allowance: baekjoon}", reference_py=SUM)
    library.write("solutions/90001/provided.txt", "reference.py\n")
    added = library.judge("add", "90001", "a", stdin="1 2\n", status=0).stdout
    assert "accepted/library.py" in library.files("solutions/90001")
    assert "(from the reference)" in added and "Note" not in added
