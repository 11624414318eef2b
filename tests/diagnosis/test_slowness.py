"""After a TLE: the hot line, the trap that it is in, and how the time grows."""

import math

import pytest
from harness import need, need_bubblewrap, program

from judge.diagnosis.growth_fit import Timings, growth_finding, next_size

LIMIT = "limits: {time: 0.3}"
CALL = "function: {name: solution, parameters: [{name: n, type: int}], returns: int}"
# Each runs until the time limit stops it, nearly always on the line that says `hot`.
SEARCH = "seen = {}(range(50000))\nwhile True:\n    if -1 in seen:  # hot\n        break\n    x = 1"
SCRIPTS = {
    "list.py": (SEARCH.format("list"), "use a set"),
    "sum.py": (SEARCH.format("list").replace("-1 in seen", "-1 in [sum(seen)]"), ""),
    "endl.cpp": (
        '#include <fstream>\nint main() {\nstd::ofstream out("/dev/null");\n'
        "while (out)\nout << 1 << std::endl;  // hot\n}",
        "`endl` flushes",
    ),
    "a.c": (program("c", 'char s[99];\nfor (;;)\nsprintf(s, "%f", rand() / 7.0);  // hot'), ""),
}
FUNCTIONS = {
    "a.py": (
        "def solution(n):\n    a = [0] * 500000\n    while n:\n        a.pop(0)  # hot\n"
        "        a.append(n)",
        "`pop(0)` moves",
    ),
    "a.js": (
        "function solution(n) {\nconst a = Array.from({length: 300000}, () => n);\nwhile (n) {\n"
        "a.push(a.shift());  // hot\n}\n}",
        "`shift()` moves",
    ),
    "Solution.java": (
        'class Solution { int solution(int n) {\nString s = "x".repeat(500000);\nwhile (n > 0) {\n'
        "s += n;  // hot\n}\nreturn 0; } }",
        "`+=` copies",
    ),
}


def assert_hot(result, text, advice):
    [found] = result["findings"]
    assert (result["verdict"], found["kind"]) == ("TLE", "hot-line")
    assert text.split("\n")[found["line"] - 1].endswith("hot")
    said = found["message"].partition(": ")[2]
    assert advice in said and bool(said) == bool(advice)


@pytest.mark.slow
@pytest.mark.parametrize("name", [*SCRIPTS, *FUNCTIONS])
def test_a_tle_gets_its_hot_line_and_only_a_true_trap(space, name):
    text, advice = (SCRIPTS | FUNCTIONS)[name]
    if name.endswith((".c", ".cpp")):
        need("addr2line")
    space.problem("sum", {"1": ("1\n", "3\n")}, f"{LIMIT}\n{CALL if name in FUNCTIONS else ''}")
    assert_hot(space.submit(name, text, status=1), text, advice)


@pytest.mark.slow
def test_the_profiler_runs_in_the_sandbox(space):
    need_bubblewrap()
    need("addr2line")
    space.problem("sum", {"1": ("1\n", "3\n")}, LIMIT)
    assert_hot(space.submit("a.c", SCRIPTS["a.c"][0], "--sandbox", status=1), *SCRIPTS["a.c"])


def test_a_run_that_only_waits_gets_no_finding(space):
    space.problem("sum", {"1": ("1\n", "3\n")}, LIMIT)
    result = space.submit("a.py", "import time\ntime.sleep(9)", status=1)
    assert (result["verdict"], result["findings"]) == ("TLE", [])


@pytest.mark.slow
def test_growth_is_measured_on_the_shape_that_is_slow(space):
    described = "input:\n  layout: |\n    N\n    A[N]\n  rules: |\n    1 <= N <= 3000\n"
    spec = f"{LIMIT}\n{described}    1 <= A <= 10^9"
    space.problem("sum", {"1": (f"3000\n{' '.join(['1'] * 3000)}\n", "3\n")}, spec)
    # It spends CPU time by the clock, so that the machine's speed does not matter.
    text = (
        "import time\nn, a = int(input()), list(map(int, input().split()))\n"
        "end = time.process_time() + (n / 500) ** 2 * (a == sorted(a))\n"
        "while time.process_time() < end: pass"
    )
    growth = space.submit("a.py", text, status=1)["findings"][-1]
    assert "sorted input" in growth["message"] and "at N = 3,000" in growth["message"]
    assert growth["exponent"] == pytest.approx(2, abs=0.5)
    assert 10 < growth["projected_seconds"] < 130


def fitted(cost, bound, warms_up=False):
    timings = Timings(bound, 0.15 if warms_up else 0.03, {6: 0.0}, warms_up)
    while size := next_size(timings):
        assert size not in timings.seconds and size <= bound
        timings.seconds[size] = cost(size) if cost(size) < 1.5 else math.inf
    return growth_finding(timings, "N", [], "random input")


@pytest.mark.parametrize("power", [1.5, 2, 3, 4])
@pytest.mark.parametrize("at_bound", [2, 40, 1000])
def test_a_power_is_recovered(power, at_bound):
    found = fitted(lambda n: at_bound * (n / 100_000) ** power, 100_000)
    assert found.exponent == pytest.approx(power)
    assert found.projected_seconds == pytest.approx(at_bound)


def test_warming_up_neither_hides_a_square_nor_makes_one():
    found = fitted(lambda n: min(n / 9000, 0.07) + (n / 25_000) ** 2, 200_000, warms_up=True)
    assert found.exponent == pytest.approx(2, abs=0.3)
    assert fitted(lambda n: n / 20_000, 200_000, warms_up=True) is None


def test_linear_growth_is_told_only_near_the_bound():
    assert fitted(lambda n: n / 200_000, 100_000).exponent == pytest.approx(1)
    assert fitted(lambda n: n / 1000, 100_000) is None


@pytest.mark.parametrize("bound", [40, 1000])
def test_doubling_looks_exponential(bound):
    found = fitted(lambda n: 2.0 ** min(n - 25, 9), bound)
    assert "exponential" in found.message and found.exponent is None


@pytest.mark.parametrize(
    "cost", [lambda n: 0.001, lambda n: 0.2, lambda n: 9 * (n > 500), lambda n: 0.05 + n % 7 / 9]
)
def test_times_that_fit_no_curve_give_nothing(cost):
    assert fitted(cost, 100_000) is None
