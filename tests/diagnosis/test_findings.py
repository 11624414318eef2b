"""Sanitizers and warnings: the cause and the line, and never another verdict."""

import os
import shutil

import pytest
from harness import need, verdicts

# Each case makes it go wrong in another way, so that two builds serve them all.
FAULTY = """#include <cstdio>
#include <vector>
int table[4] = {1};
int sign(int n) { if (n > 0) return 1; }
int deep(int n) { volatile int a[9] = {}; return n < 0 ? 0 : deep(n + 1) + a[n % 9]; }
int main() {
    int kind, n; scanf("%d %d", &kind, &n);
    std::vector<int> items(3), none;
    if (kind == 1) printf("%d", n * n);
    if (kind == 2) printf("%d", items[n] + 7);
    if (kind == 3) printf("%d", none.back());
    if (kind == 4) printf("%d", 3 / n);
    if (kind == 5) printf("%d", items.at(n));
    if (kind == 6) printf("%d", deep(n));
    if (kind == 7) printf("%d", 3 + (table[n] == 12345));
    if (kind == 8) printf("%d", 3);
}
bool remember(int n) { return table[0] = n; }
"""
CAUSES = {
    "1 100000": (9, "100000 * 100000 does not fit in int"),
    "2 3": (10, "out"),
    "3 0": (11, "empty container"),
    "4 0": (12, "divided by zero"),
    "5 3": (13, "out_of_range"),
    "6 0": (5, "recursion is too deep"),
}


@pytest.mark.slow
def test_a_failure_gets_its_cause_and_line(space):
    space.problem("sum", {given[0]: (given, "3") for given in CAUSES}, "limits: {memory: 64}")
    for given, (line, cause) in CAUSES.items():
        result = space.submit("a.cpp", FAULTY, "--only", given[0], status=1)
        first, *others = result["findings"]
        assert (first["kind"], first["line"]) == ("sanitizer", line) and cause in first["message"]
        assert [(each["kind"], each["line"]) for each in others] == [("warning", 4)]
    shown = space.judge("run", "a.cpp", "-p", "sum", "--only", "1", status=1).stdout
    assert shown.index("FAIL") < shown.index("a.cpp:9: signed") < shown.index("n * n")
    assert "Sanitizer" not in shown
    assert space.submit("a.cpp", FAULTY, "--quick", status=1)["findings"] == []


@pytest.mark.slow
def test_a_passing_solution_is_sanitized_only_when_asked(space):
    space.problem("sum", {"8": ("8 0", "3")})
    assert "found nothing" in space.submit("a.cpp", FAULTY, "--sanitize", status=0)["notices"][-1]
    space.problem("sum", {"7": ("7 4", "3")})
    assert space.submit("a.cpp", FAULTY, status=0)["findings"] == []
    [finding] = space.submit("a.cpp", FAULTY, "--sanitize", status=0)["findings"]
    assert finding["line"] == 15 and "index 4" in finding["message"]


@pytest.mark.slow
@pytest.mark.parametrize(("given", "status", "line"), [("7 4", 0, 15), ("4 0", 1, 12)])
def test_stress_sanitizes_its_counterexample_and_some_passes(space, given, status, line):
    need("g++")
    space.problem("sum", {}, generator_py=f"print('{given}')", reference_py="print(3)")
    space.write("sum.cpp", FAULTY)
    found = space.json("stress", "sum.cpp", "--rounds", 20, "--shrink-seconds", 0, status=status)
    assert found["findings"][0]["line"] == line and space.read(found["input_file"]) == given + "\n"


def test_stress_sanitizes_large_inputs_with_no_reference(space):
    need("gcc")
    described = 'input: {layout: "N\\nA[N]", rules: "1 <= N <= 20000\\n1 <= A <= 200000"}'
    space.problem("sum", {}, described)
    space.write(
        "sum.c",
        '#include <stdio.h>\nint main() { int n, a, sum = 0; scanf("%d", &n);\n'
        'while (n--) { scanf("%d", &a);\nsum += a; }\nprintf("%d\\n", sum); }',
    )
    found = space.json("stress", "sum.c", "--rounds", 60, "--seed", 1, "-j", 1)
    assert found["findings"][0]["line"] == 4 and "overflow" in found["findings"][0]["message"]


def test_warnings_are_shown_where_the_sanitizers_cannot_run(single):
    need("gcc")
    script = 'case "$*" in *-fsanitize*) echo "cannot find libasan" >&2; exit 1;; esac'
    single.write("bin/gcc", f'#!/bin/sh\n{script}\nexec {shutil.which("gcc")} "$@"').chmod(0o755)
    single.environment["PATH"] = f"{single.root / 'bin'}{os.pathsep}{os.environ['PATH']}"
    text = (
        "#include <stdio.h>\nint main() {\nlong long n = 9; int unused, sum;\nif (n = 4)\n"
        'printf("%d\\n", n);\nputchar(sum); }'
    )
    result = single.submit("a.c", text, status=1)
    assert [each["line"] for each in result["findings"]] == [4, 5, 6]
    assert sum("sanitizers cannot run" in notice for notice in result["notices"]) == 1


def test_small_cases_still_run_after_a_tle(space):
    cases = {"1": ("1000000\n", "0"), "2": ("5\n", "5"), "3": ("9999999\n", "0")}
    space.problem("sum", cases, "limits: {time: 0.1}")
    result = space.submit("a.py", "n = int(input())\nwhile n > 99: pass\nprint(n)")
    assert verdicts(result) == {"1": "TLE", "2": "AC", "3": "SKIP"}
    assert "may be only too slow" in result["notices"][0]


@pytest.mark.slow
def test_grade_seeks_findings_only_when_asked(space):
    need("g++")
    space.problem("sum", {"1": ("1 100000", "3")})
    space.write("class/ann/sum.cpp", FAULTY)
    assert space.json("grade", "class")["results"][0]["findings"] == []
    assert space.json("grade", "class", "--findings")["results"][0]["findings"][0]["line"] == 9
