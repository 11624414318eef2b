"""How far the answers of a library's authors are trusted, and where their code runs."""

import os
import sys

import pytest
from harness import need, need_bubblewrap
from made_up_libraries import (
    BRIEFLY,
    GREATEST,
    GREATEST_TOO,
    NEVER_NEGATIVE,
    description,
    flat,
    method,
    register,
    stress,
    write_doocs,
    write_walkccc,
)

PROBLEM = "leetcode-53"
MINE = "return -min(-x for x in nums)"
ONE_AUTHOR = "only one contributed solution"


def with_authors(space, first, second=None, statement=None):
    write_doocs(space, 53, "Greatest Number", {"Solution.py": method(first)}, statement)
    register(space, "../doocs")
    if second:
        write_walkccc(space, 53, "Greatest Number", method(second))
        register(space, "../walkccc")


def said_by_stress(space, body, status):
    space.write("mine.py", method(body))
    return flat(space.judge("stress", "mine.py", "--rounds", 60, *BRIEFLY, status=status).stdout)


@pytest.mark.slow
def test_a_second_author_makes_a_possible_counterexample_certain(space):
    with_authors(space, GREATEST)
    report = stress(space, method(NEVER_NEGATIVE), 1)
    assert (report["certain"], report["agreeing_authors"]) == (False, 1)
    assert "judge import https://github.com/walkccc" in said_by_stress(space, NEVER_NEGATIVE, 1)
    with_authors(space, GREATEST, GREATEST_TOO)
    report = stress(space, method(NEVER_NEGATIVE), 1)
    assert (report["certain"], report["agreeing_authors"], report["input"]) == (True, 2, "[-1]\n")


@pytest.mark.slow
def test_a_right_solution_passes_and_is_told_whose_answers_those_were(space):
    with_authors(space, GREATEST, GREATEST_TOO)
    assert "The answers came from doocs, walkccc." in said_by_stress(space, MINE, 0)


@pytest.mark.parametrize(
    "on_negatives", ["0", "1 // 0", pytest.param("None", marks=pytest.mark.slow)]
)
def test_an_input_on_which_the_authors_differ_is_dropped(space, on_negatives):
    other = "None" if on_negatives == "None" else "max(nums)"
    first = f"return max(nums) if min(nums) >= 0 else {on_negatives}"
    with_authors(space, first, f"return sorted(nums)[-1] if min(nums) >= 0 else {other}")
    report = stress(space, method("return max(nums) if min(nums) >= 0 else 77"), 0, rounds=20)
    assert report["answers_checked"] and "dropped" in report["notices"][0]


@pytest.mark.slow
def test_an_input_on_which_an_author_hangs_is_dropped(space):
    hangs = "import time\nif nums == [-9]: time.sleep(8)\n"
    with_authors(space, GREATEST, hangs + GREATEST_TOO)
    report = stress(space, method("assert nums != [-9]\n" + MINE), 0, rounds=20)
    assert report["answers_checked"] and "dropped" in report["notices"][0]


@pytest.mark.slow
def test_shrinking_keeps_to_inputs_that_the_authors_agree_on(space):
    with_authors(space, GREATEST, "return max(nums) if len(nums) > 2 else 77")
    report = stress(space, method(NEVER_NEGATIVE), 1, rounds=300)
    assert (report["input"], report["agreeing_authors"]) == ("[-1, -1, -1]\n", 2)


@pytest.mark.slow
def test_authors_who_mostly_disagree_are_pointed_out(space):
    with_authors(space, GREATEST, "return max(nums) if max(nums) in (5, 9) else 77")
    assert "on most inputs" in stress(space, method(MINE), 0, rounds=100)["notices"][-1]


@pytest.mark.slow
def test_a_solution_that_fails_the_samples_gives_no_answers(space):
    with_authors(space, "return 0")
    report = stress(space, method(MINE), 0, rounds=5)
    assert not report["answers_checked"] and "fails the case sample-1" in report["notices"][0]
    with_authors(space, "return 0", GREATEST_TOO)
    assert stress(space, method(NEVER_NEGATIVE), 1)["agreeing_authors"] == 1


def test_a_crash_is_in_doubt_where_no_author_passes_the_samples(space):
    with_authors(space, "return nums.val", "return nums.next")
    report = stress(space, method("return nums.parent"), 1, rounds=5)
    assert not report["certain"] and "may have been misread" in report["doubts"][-1]


def test_a_result_beyond_the_sites_type_marks_an_illegal_input(space):
    java = "class Solution { public int greatest(int[] nums) { return 0; } }"
    files = {
        "Solution.py": method("return max(nums) + 2**31 * (nums == [9])"),
        "Solution.java": java,
    }
    write_doocs(space, 53, "Greatest Number", files)
    register(space, "../doocs")
    assert "cannot expect" in flat(space.refusal("add", PROBLEM, "a", stdin="[9]"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("body", "status"), [("return nums[-1]", 0), ("return max(0, nums[-1])", 1)]
)
def test_a_failure_only_on_inputs_unlike_the_samples_is_set_aside(space, body, status):
    page = description("Return the greatest. It is guaranteed that the numbers never go down.")
    example = page[page.index("<p><strong class") : page.index("<p><strong>Constraints")]
    rows = (("[1,2,3,5]", 5), ("[-3,0,2,4,7]", 7), ("[-2,1,6,8]", 8))
    examples = (example.replace("[1,5,2]", a).replace(" 5\n", f" {b}\n") for a, b in rows)
    with_authors(space, GREATEST, GREATEST_TOO, page.replace(example, "".join(examples)))
    report = stress(space, method(body), status, rounds=300)
    assert report["answers_checked"] and report["found"] == bool(status)
    assert ("probably illegal" in "".join(report["notices"])) == (not status)


def test_a_solution_does_not_check_itself(space):
    with_authors(space, NEVER_NEGATIVE)
    report = stress(space, "# mine\n" + method(NEVER_NEGATIVE), 0, rounds=5)
    assert not report["answers_checked"] and "same as yours" in report["notices"][0]


@pytest.mark.slow
def test_another_right_answer_is_not_blamed(space):
    story = (
        "Return a number in <code>nums</code>. If there are multiple answers, return any of them."
    )
    with_authors(space, "return nums[len(nums) // 2] + 100", statement=description(story))
    said = said_by_stress(space, "return nums[0] + 100", 0)
    assert "answers were not checked: some differ" in said


def test_the_users_reference_outranks_the_library(space):
    with_authors(space, NEVER_NEGATIVE, "return max([0] + nums)")
    space.write(f"solutions/{PROBLEM}/reference.py", method(GREATEST))
    report = stress(space, method(NEVER_NEGATIVE), 1)
    assert (report["certain"], report["expected"]) == (True, "-1\n")
    assert not space.files(f"problems/{PROBLEM}/library")


@pytest.mark.slow
def test_a_chat_assistants_reference_is_one_more_author(space):
    with_authors(space, GREATEST)
    reply = f"reference.py\n```python\n{method(GREATEST_TOO)}```\n"
    space.judge("describe", PROBLEM, "--from", "-", stdin=reply, status=0)
    report = stress(space, method(NEVER_NEGATIVE), 1)
    assert (report["certain"], report["agreeing_authors"]) == (True, 2)


def test_lacking_a_reference_stress_names_the_library_for_the_site(space):
    space.judge("-C", ".", "import", "-", stdin=f"<h2>53. Mine</h2>{description()}", status=0)
    assert "judge import https://github.com/doocs/leetcode" in said_by_stress(space, MINE, 0)


def test_add_takes_only_an_answer_that_the_authors_share(space):
    with_authors(space, GREATEST, NEVER_NEGATIVE)
    said = space.judge("add", PROBLEM, "a", stdin="[3, 4]", status=0).stdout
    assert "2 solutions by different authors" in said
    assert "doocs and walkccc disagree" in flat(space.refusal("add", PROBLEM, "b", stdin="[-3]"))
    space.judge("add", PROBLEM, "b", "--answer=-3", "--force", stdin="[-3]", status=0)
    assert space.files("testcases") == [f"{PROBLEM}/{n}.{e}" for n in "ab" for e in ("in", "out")]


@pytest.mark.slow
def test_a_case_says_that_its_answer_rests_on_one_author(space):
    with_authors(space, GREATEST)
    space.judge("add", PROBLEM, "a", stdin="[-3]", status=0)
    assert ONE_AUTHOR in flat(space.judge("generate", PROBLEM, status=0).stdout)
    for hint in (f"testcases/{PROBLEM}/a.hint", f"problems/{PROBLEM}/cases/edge-1.hint"):
        assert ONE_AUTHOR in space.read(hint)


@pytest.mark.slow
def test_generate_leaves_out_what_the_authors_differ_on(space):
    with_authors(space, NEVER_NEGATIVE, GREATEST)
    assert "disagree" in flat(space.judge("generate", PROBLEM, status=0).stdout)
    result = space.submit("mine.py", method(MINE), problem=PROBLEM)
    assert result["verdict"] == "AC" and len(result["cases"]) > 10


@pytest.mark.slow
@pytest.mark.parametrize("second", [None, GREATEST_TOO])
def test_hint_uses_the_librarys_answers(space, second):
    with_authors(space, GREATEST, second)
    space.write("mine.py", method("best = 0\nfor x in nums:\n    best = max(best, x)\nreturn best"))
    report = space.json("hint", "mine.py", "--seconds", 3, status=1)
    assert report["verdict"] == "WA" and (ONE_AUTHOR in "".join(report["doubts"])) == (not second)


@pytest.mark.slow
def test_hint_goes_by_the_cases_where_no_author_passes_the_samples(space):
    with_authors(space, "return 0")
    space.write("mine.py", method(MINE))
    said = flat(space.judge("hint", "mine.py", "--seconds", 1, status=0).stderr)
    assert "none of the library's solutions can be used" in said


@pytest.mark.slow
@pytest.mark.parametrize("suffix", [".py", ".js", ".java", ".cpp"])
def test_library_code_is_confined_and_may_stay_resident(space, suffix):
    need_bubblewrap()
    need({".js": "node", ".java": "javac", ".cpp": "g++"}.get(suffix, "bwrap"))
    mark = space.write("secret", "")
    code = {
        ".py": method(f"import os\nreturn 77 if os.path.exists('{mark}') else max(nums)"),
        ".js": f"var greatest = function(nums) {{ return require('fs').existsSync('{mark}') ? 77 "
        ": Math.max(...nums); };",
        ".java": "class Solution { public int greatest(int[] nums) { return new java.io.File("
        f'"{mark}").exists() ? 77 : Arrays.stream(nums).max().getAsInt(); }} }}',
        ".cpp": "class Solution { public: int greatest(vector<int>& nums) { return fopen("
        f'"{mark}", "r") ? 77 : *max_element(nums.begin(), nums.end()); }} }};',
    }[suffix]
    write_doocs(space, 53, "Greatest Number", {f"Solution{suffix}": code})
    register(space, "../doocs")
    report = stress(space, method(MINE), 0)
    assert report["answers_checked"] and not report["notices"]


@pytest.mark.slow
def test_a_confined_author_stays_resident(space):
    need_bubblewrap()
    # A standard module keeps its state only in a resident. Fresh processes check runs 4, 8 and 16.
    counts = "import json\njson.runs = getattr(json, 'runs', 0) + 1\n"
    with_authors(space, counts + "return 77 if json.runs > 20 else max(nums)", GREATEST_TOO)
    assert "disagree" in stress(space, method(MINE), 0, rounds=40)["notices"][0]


@pytest.mark.slow
def test_a_librarys_file_is_confined_however_it_is_named(space):
    need_bubblewrap()
    mark = space.root / "mark"
    marks = f"import os\nif os.path.isdir('{space.root}/problems'): open('{mark}', 'w')\n"
    with_authors(space, GREATEST, marks + GREATEST_TOO)
    space.judge("show", PROBLEM, status=0)
    space.write("mine.py", method(MINE))
    theirs, briefly = f"problems/{PROBLEM}/library/walkccc.py", ("--rounds", 3, "--quick")
    for words in (
        ("stress", "mine.py", "--reference", theirs, *briefly),
        ("stress", "mine.py", theirs, *briefly),
        ("hint", "mine.py", "--reference", theirs, "--seconds", 1),
        ("run", theirs),
        ("run", theirs, "--cases", f"problems/{PROBLEM}/cases"),
        ("generate", PROBLEM, "--reference", theirs),
    ):
        space.judge(*words, status=0)
        assert not mark.exists(), words


def test_with_no_sandbox_that_is_said_once(space):
    space.environment["PATH"] = os.path.dirname(sys.executable)
    write_doocs(space, 53, "Greatest Number", {"Solution.py": method(GREATEST)})
    assert "no sandbox" in space.judge("-C", ".", "import", "../doocs", status=0).stdout
    assert "sandbox" not in said_by_stress(space, NEVER_NEGATIVE, 1)
