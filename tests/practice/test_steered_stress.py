"""Stress and hint on a description with guesses, and on bugs that chance seldom meets."""

import pytest

READ = "n = int(input())\na = list(map(int, input().split()))\n"
RIGHT = READ + "print(max(a))\n"
SKIPS_LAST = READ + "print(max(a[:-1] or a))\n"
STATED = "1 <= N <= 50\n1 <= A <= 99"
# Either bound may be the other value's, so only what meets both is surely legal.
MAY_BE_SWAPPED = "3 <= N <= 50  # guessed\n1 <= A <= 99  # guessed"


def problem(space, rules, layout="N\nA[N]", sample=("3\n5 8 3\n", "8\n"), **programs):
    blocks = ("\n    ".join(["|", *text.split("\n")]) for text in (layout, rules))
    spec = "input:\n  layout: {}\n  rules: {}".format(*blocks)
    space.problem("top", {"sample-1": sample}, spec, **programs)
    space.write("problems/top/statement.md", "Print the greatest number.\n")


def stress(space, text, *arguments, **settings):
    space.write("mine.py", text)
    return space.json("stress", "mine.py", *arguments, "-p", "top", "--seed", 1, **settings)


def shown(space, command, *arguments, status):
    words = space.judge(command, "mine.py", "-p", "top", *arguments, status=status).stdout.split()
    return " ".join(words)


def test_shrinking_stays_where_a_guessed_bound_is_known_to_hold(space):
    problem(space, MAY_BE_SWAPPED, reference_py=RIGHT)
    found = stress(space, SKIPS_LAST, status=1)
    assert (found["input"], found["certain"], found["doubts"]) == ("3\n3 3 4\n", True, [])


@pytest.mark.slow
def test_bug_behind_a_guess_is_found_and_names_that_guess(space):
    problem(space, f"{STATED}\ndistinct(A)  # guessed", reference_py=RIGHT)
    found = stress(space, READ + "print(max(a) * a.count(max(a)))", status=1)
    assert (found["input"], found["certain"]) == ("2\n1 1\n", False)
    assert found["doubts"] == ["distinct(A)  # guessed; this input breaks it"]


@pytest.mark.slow
def test_doubtful_failure_does_not_end_the_search(space):
    problem(space, MAY_BE_SWAPPED, reference_py=RIGHT)
    found = stress(space, READ + "print(0 if min(a) < 3 or n > 9 else max(a))", status=1)
    assert found["certain"] and found["input"] == "10\n" + "3 " * 9 + "3\n"


@pytest.mark.slow
def test_with_no_reference_a_guess_is_kept_and_the_report_says_so(space):
    problem(space, f"{STATED}\ndistinct(A)  # guessed")
    space.write("mine.py", READ + "assert len(set(a)) == n\nprint(max(a))")
    said = shown(space, "stress", "--rounds", 250, status=0)
    assert "Every input kept to the guessed rule `distinct(A)`" in said
    assert "a sure description and a reference: judge describe top --prompt" in said


@pytest.mark.slow
def test_crashes_on_most_inputs_blame_the_draft_first(space):
    problem(space, f"{STATED}\n? The second is the peak.")
    report = stress(space, READ + "assert a[1] > a[0] > a[2]\nprint(a[1])", status=2)
    assert (report["found"], report["verdict"]) == (False, "SKIP")
    said = shown(space, "stress", "--seed", 1, status=2)
    assert "description is the first suspect" in said and "? The second is the peak." in said
    assert "FAIL" not in said and "AssertionError" in said


def test_survey_of_crashes_has_time_after_the_search_used_up_its_own(space):
    problem(space, "3 <= N <= 50\n1 <= A <= 99")
    crashes = READ + "assert a == [5, 8, 3]\nprint(8)"
    report = stress(space, crashes, "--seconds", 0.001, "--shrink-seconds", 0.1, status=1)
    assert not report["certain"] and "generated inputs" in report["doubts"][0]


@pytest.mark.parametrize(("least", "verdict"), [("1 <= N", "RE"), ("1 <= N  # guessed", "SKIP")])
def test_crash_on_a_size_that_only_a_guess_allows_under_an_unread_line(space, least, verdict):
    problem(space, f"{least}\nN <= 50\n1 <= A <= 99\n? It is fair.")
    report = stress(space, READ + "print(max(a[1], *a))", "--rounds", 60)
    assert (report["verdict"], report["certain"]) == (verdict, False)


def test_crash_on_a_sample_is_certain_whatever_is_unread(space):
    problem(space, f"{STATED}\n? The second is the peak.")
    found = stress(space, READ + "print(a[9])", status=1)
    assert (found["input"], found["certain"]) == ("3\n5 8 3\n", True)


@pytest.mark.slow
def test_only_the_likeliest_doubts_are_shown_and_hint_repeats_them(space):
    unread = "".join(f"\n? Promise {number}." for number in range(5))
    problem(space, STATED + unread, reference_py=RIGHT)
    space.write("mine.py", READ + "print(max(a) if n > 1 else a[0] + 1)\n")
    said = shown(space, "stress", status=1)
    assert "? Promise 2. … and 2 more; to see all: judge describe top" in said
    for arguments in ([], ["--input", ".judge/found/top.in"]):
        hint = shown(space, "hint", *arguments, status=1)
        assert "may be illegal" in hint and "? Promise 0." in hint and "Look at line 3" in hint


TWO_LISTS = (
    READ + "b = list(map(int, input().split()))\nd = [x - y for x, y in zip(a, b) if x != y]\n"
)
STORE = "input()\nimport sys\ng = [line.split() for line in sys.stdin]\ncells = sum(g, [])\n"
ROADS = """n, m = map(int, input().split())
edges = [list(map(int, input().split())) for _ in range(m)]
best = [0] + [10**9] * (n - 1)
for step in range(n):
    old = best[:]
    for u, v, w in edges:
        best[v - 1] = min(best[v - 1], old[u - 1] + w)
print(best[-1])
"""
RARE_BUGS = {
    "one camera on a small grid": (
        "N M\nN lines: g[M]", "1 <= N, M <= 8\n0 <= g <= 6\nsum(count(g, [1, 2, 3, 4, 5])) <= 8",
        ("3 3\n0 0 0\n0 1 0\n6 0 0\n", "7\n"), STORE + "print(cells.count('0'))",
        STORE + "k = cells.count('0')\nprint(k + (k == 5 and len(g) == 2 and '3' in cells))",
    ),
    "equal lists with one outlier": (
        "N\nA[N]\nB[N]", "4 <= N <= 1000\n1 <= A, B <= 10^9", ("4\n1 2 3 4\n9 8 7 6\n", "4\n"),
        TWO_LISTS + "print(len(d))",
        TWO_LISTS + "print(0 if len(d) == 1 and len(set(a)) == n else len(d))",
    ),
    "a constant among digits": (
        "s", 's in "0-9"\n1 <= len(s) <= 20', ("1234\n", "2\n"),
        "s = input()\nprint(sum(int(s[i : i + 3]) <= 255 for i in range(len(s) - 2)))",
        "s = input()\nprint(sum(int(s[i : i + 3]) <= 256 for i in range(len(s) - 2)))",
    ),
    "a long cheap path beside a short dear one": (
        "N M\nM lines: u v w", "2 <= N, M <= 100\n1 <= u, v <= N\n1 <= w <= 1000\npath(u, v, 1, N)",
        ("3 2\n1 2 5\n2 3 5\n", "10\n"), ROADS,
        ROADS.replace("[:]", "[:]\n    if step > 2 and best[-1] < 10**9: break"),
    ),
}  # fmt: skip


@pytest.mark.slow
@pytest.mark.parametrize("bug", RARE_BUGS)
def test_bug_that_chance_seldom_meets_is_found(space, bug):
    layout, rules, sample, right, wrong = RARE_BUGS[bug]
    problem(space, rules, layout, sample, reference_py=right)
    found = stress(space, wrong, "--rounds", 6000, "--max-size", 60, "--quick", status=1)
    assert (found["verdict"], found["certain"]) == ("WA", True)


@pytest.mark.slow
def test_wrong_answer_on_a_huge_input_gives_way_to_one_on_a_small_input(space):
    problem(space, "1 <= N <= 10^5\n1 <= A <= 10^9", reference_py=RIGHT)
    found = stress(space, READ + "print(max(a) + (n > 9))", "--shrink-seconds", 0.001, status=1)
    assert found["rounds"] > 28 and len(found["input"]) < 5000
