"""Checkers, validators and interactors in each convention."""

import pytest
from harness import SUM, program

# Each accepts any output with the answer's absolute value.
CHECKERS = {
    "testlib": "got, want = (int(open(p).read()) for p in sys.argv[2:4])\n"
    "if abs(got) != want: sys.exit('far off')",
    "baekjoon": "want, got = (int(open(p).read()) for p in sys.argv[2:4])\n"
    "if abs(got) != want: sys.exit('far off')",
    "kattis": "assert sys.argv[3].endswith('/') and sys.argv[4:] == ['extra']\n"
    "if abs(int(input())) == int(open(sys.argv[2]).read()): sys.exit(42)\n"
    "open(sys.argv[3] + 'judgemessage.txt', 'w').write('far off')\nsys.exit(43)",
}
INTERACTOR = """
import sys
ACCEPT, REJECT = {}
secret = int(open(sys.argv[1]).read())
for _ in range(4):
    guess = sys.stdin.readline().strip()
    if not guess.isdigit():
        break
    print('<' if secret < int(guess) else '>' if secret > int(guess) else '=', flush=True)
    if int(guess) == secret:
        sys.exit(ACCEPT)
print('not found', file=sys.stderr)
sys.exit(REJECT)
"""
GUESSER = """
low, high = 1, 15
while True:
    middle = (low + high) // 2
    print(middle, flush=True)
    reply = input()
    if reply == '=': break
    low, high = (low, middle - 1) if reply == '<' else (middle + 1, high)
"""


@pytest.mark.parametrize("protocol", CHECKERS)
def test_checker_decides(space, protocol):
    spec = f"protocol: {protocol}\nchecker_args: [extra]"
    space.problem("sum", {"1": ("1 2", "3")}, spec, checker_py="import sys\n" + CHECKERS[protocol])
    assert space.submit("a.py", "print(-3)")["verdict"] == "AC"
    wrong = space.submit("a.py", "print(4)")
    assert (wrong["verdict"], wrong["message"]) == ("WA", "far off")


def test_a_checker_may_be_a_folder_of_sources(single):
    single.write("problems/sum/checker/verdict.h", "int verdict(void);")
    single.write("problems/sum/checker/verdict.c", "int verdict(void) { return 0; }")
    single.write(
        "problems/sum/checker/check.c", '#include "verdict.h"\nint main() { return verdict(); }'
    )
    assert single.submit("a.c", program("c", ""))["verdict"] == "AC"


@pytest.mark.parametrize(
    ("helper", "text", "protocol", "cause"),
    [
        ("checker_py", "1 / 0", "testlib", "ZeroDivisionError"),
        ("checker_py", "exit(3)", "testlib", "status 3"),
        ("checker_py", "exit(7)", "testlib", "status 7"),
        ("checker_py", "exit(0)", "kattis", "accepts with 42"),
        ("checker_py", "import os; os.abort()", "baekjoon", "SIGABRT"),
        ("checker_py", "def", "testlib", "does not build"),
        ("checker_rb", "exit 0", "testlib", "no language has the extension"),
        pytest.param(
            "checker_py",
            "import time; time.sleep(60)",
            "testlib",
            "slept or waited",
            marks=pytest.mark.slow,
        ),
        ("validator_py", "exit(0)", "kattis", "accepts with 42"),
        ("validator_py", "exit(43)", "kattis", "is invalid"),
        ("validator_py", "assert 0, 'n is large'", "testlib", "n is large"),
        ("interactor_py", "1 / 0", "testlib", "ZeroDivisionError"),
    ],
)
def test_a_failing_helper_is_je(space, helper, text, protocol, cause):
    space.problem("sum", {"1": ("1 2", "3")}, f"protocol: {protocol}", **{helper: text})
    result = space.submit("a.py", SUM, status=2)
    assert result["verdict"] == "JE" and cause in result["message"]


def test_a_failing_reference_is_je(space):
    space.problem("sum", {"1": ("1 2", None)}, reference_py="[][0]")
    assert "the reference solutions/sum/reference.py failed" in space.submit("a.py", SUM)["message"]


@pytest.mark.parametrize(("protocol", "codes"), [("testlib", (0, 1)), ("kattis", (42, 43))])
@pytest.mark.parametrize(
    ("text", "verdict", "part"),
    [
        (GUESSER, "AC", ""),
        ("for _ in range(99):\n    print(1, flush=True); input()", "WA", "not found"),
        ("for _ in range(10**7): print(1)", "WA", "not found"),
        ("pass", "WA", "not found"),
        ("1 / 0", "RE", "ZeroDivisionError"),
        (GUESSER + "exit(1)", "RE", "status 1"),
        ("import sys\nprint(8)\nsys.stdin.readline()", "TLE", "flushed"),
    ],
    ids=["right", "stubborn", "flood", "silent", "crash", "late crash", "no flush"],
)
def test_interaction(space, protocol, codes, text, verdict, part):
    spec = f"protocol: {protocol}\nlimits: {{time: 0.5}}"
    space.problem("sum", {"1": ("11", None)}, spec, interactor_py=INTERACTOR.format(codes))
    result = space.submit("a.py", text)
    assert result["verdict"] == verdict and part in result["message"]
    assert result["cases"][0]["memory_mb"] > 0


@pytest.mark.slow
def test_a_slow_interactor_is_not_the_solutions_fault(space):
    slow = "import time\nwhile time.process_time() < 1.2: pass\n" + INTERACTOR.format((0, 1))
    space.problem("sum", {"1": ("11", None)}, "limits: {time: 0.2}", interactor_py=slow)
    assert space.submit("a.py", GUESSER)["verdict"] == "AC"


def test_a_checker_reads_what_the_interactor_wrote(space):
    space.problem(
        "sum",
        {"1": ("", "3")},
        interactor_py="import sys\nopen(sys.argv[2], 'w').write(input())",
        checker_py="import sys\n" + CHECKERS["testlib"],
    )
    assert [space.submit("a.py", f"print({n})")["verdict"] for n in (3, 4)] == ["AC", "WA"]


@pytest.mark.parametrize(
    ("text", "verdict"),
    [
        ("import sys\nprint(sum(map(int, sys.stdin)))", "AC"),
        ("import sys\nprint(1 + sum(map(int, sys.stdin)))", "WA"),
        ("while True: input()", "RE"),
    ],
)
def test_an_interactor_may_end_the_input_by_closing_its_output(space, text, verdict):
    interactor = (
        "import os, sys\nos.write(1, b'1\\n2\\n')\nos.close(1)\n"
        "os._exit(sys.stdin.readline() != '3\\n')"
    )
    space.problem("sum", {"1": ("", None)}, interactor_py=interactor)
    assert space.submit("a.py", text)["verdict"] == verdict
