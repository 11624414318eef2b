"""`judge hint`: suspect lines, and edits that pass."""

import pytest
from harness import need_language_of

# The sum of 1 to n.
CASES = {"zero": ("0\n", "0\n"), "three": ("3\n", "6\n"), "ten": ("10\n", "55\n")}
RIGHT = "n = int(input())\ntotal = 0\nfor i in range(n + 1):\n    total += i\nprint(total)\n"
WRONG = RIGHT.replace("n + 1", "n")
LOOP = "for (int i = 1; i < n; i++)"
BODY = f"int total = 0;\n{LOOP}\ntotal += i;\n"
SCRIPTS = {
    "a.py": WRONG,
    "a.c": "#include <stdio.h>\n"
    f'int main() {{ int n; scanf("%d", &n); {BODY}printf("%d", total); }}',
    "a.java": "public class Main { public static void main(String[] a) {\n"
    f"int n = new java.util.Scanner(System.in).nextInt(); {BODY}System.out.println(total); }} }}",
}
FUNCTIONS = {
    "a.py": "def solution(n):\n  total = 0\n  for i in range(n): total += i\n  return total\n",
    "a.cpp": f"int solution(int n) {{\n{BODY}return total; }}",
    "a.js": f"function solution(n) {{\n{BODY.replace('int', 'let')}return total }}",
}


def hint(space, name, text, *arguments, status=1):
    need_language_of(name)
    space.write(name, text)
    report = space.json("hint", name, *arguments, status=status)
    assert space.read(name) == text
    return report


@pytest.mark.slow
@pytest.mark.parametrize("name, text", [*SCRIPTS.items(), *FUNCTIONS.items()], ids=lambda v: v[:6])
def test_a_loop_that_stops_short_is_fixed(space, name, text):
    space.problem("sum", CASES)
    report = hint(space, name, text, "--cases", "problems/sum/cases", "--show-edit")
    edit = report["edit"]
    assert report["lines"][0] == edit["line"] == 3
    assert edit["before"] == text.split("\n")[2]
    assert edit["after"] == edit["before"].replace("i < n", "i <= n").replace("e(n)", "e(n + 1)")


def test_an_int_that_overflows_is_widened(space):
    space.problem("sum", {"1": ("100000\n", "5000050000\n")})
    text = FUNCTIONS["a.cpp"].replace("int solution", "long long solution").replace("<", "<=")
    report = hint(space, "a.cpp", text, "--cases", "problems/sum/cases", "--show-edit")
    assert report["edit"]["after"] == "long long total = 0;"


@pytest.mark.slow
@pytest.mark.parametrize("always_there", ["", "volatile int big = 2147483647; big = big + 1;"])
def test_an_array_is_not_left_one_short(space, always_there):
    space.problem("sum", {"3": ("3\n", "6\n"), "1000": ("1000\n", "500500\n")})
    text = f"""#include <stdio.h>
        int a[100];
        int main() {{
            int n; scanf("%d", &n);
            {always_there}
            if (n > sizeof a / sizeof *a) return 0;
            for (int i = 1; i <= n; i++) a[i] = a[i - 1] + i;
            printf("%d", a[n]);
        }}"""
    report = hint(space, "a.c", text, "--cases", "problems/sum/cases", "--show-edit")
    assert report["edit"]["after"].strip() == "int a[1001];"


def test_undefined_behaviour_elsewhere_does_not_hide_an_edit(space):
    space.problem("sum", {"three": CASES["three"]})
    text = SCRIPTS["a.c"].replace("int n;", "volatile int big = 2147483647; big += 1; int n;")
    report = hint(space, "a.c", text, "--cases", "problems/sum/cases", "--show-edit")
    assert report["edit"]["after"] == LOOP.replace("<", "<=")


def test_the_edit_is_shown_only_when_asked_for(space):
    space.problem("sum", CASES)
    report = hint(space, "a.py", WRONG, "-p", "sum")
    assert (report["lines"][0], report["edit"], report["edit_found"]) == (3, None, True)
    text = space.judge("hint", "a.py", "-p", "sum", status=1).stdout
    assert "line 3" in text and "n + 1" not in text and "only these cases" in " ".join(text.split())
    assert max(map(len, text.split("\n"))) <= 80
    for _ in range(2):  # A report may replace an earlier one.
        space.judge("hint", "a.py", "-p", "sum", "--show-edit", "-o", "hint.txt", status=1)
    assert "+ for i in range(n + 1):" in space.read("hint.txt")


@pytest.mark.slow
def test_stress_supplies_the_failure_and_refuses_edits_that_only_fit_the_cases(space):
    spec = "input:\n  layout: N\n  rules: 0 <= N <= 50"
    space.problem("sum", {"zero": CASES["zero"]}, spec, reference_py=RIGHT)
    text = RIGHT.replace("total += i", "total += n")
    report = hint(space, "a.py", text, "-p", "sum", "--show-edit")
    assert report["edit"]["after"] == "    total += i"
    assert report["stress_rounds"] > 0


def test_with_no_edit_the_line_that_only_failing_cases_reach_comes_first(space):
    space.problem("sum", CASES)
    text = "n = int(input())\nif n % 7 == 3:\n    print(hex(n))\nelse:\n    print(n)\n"
    report = hint(space, "a.py", text, "-p", "sum", "--show-edit")
    assert (report["lines"][0], report["edit"]) == (3, None)
    assert "only suspects" in " ".join(space.judge("hint", "a.py", "-p", "sum").stdout.split())


def test_a_passing_or_unbuildable_solution_has_no_suspects(space):
    space.problem("sum", CASES)
    assert hint(space, "a.py", RIGHT, "-p", "sum", status=0)["lines"] == []
    report = hint(space, "a.py", "print(", "-p", "sum")
    assert (report["verdict"], report["lines"]) == ("CE", [])


def test_what_cannot_be_hinted_is_refused(space):
    space.problem("sum", CASES)
    space.write("a.rs", "fn main() {}")
    space.write("a.py", WRONG)
    space.write("long.py", WRONG * 1000)
    assert "not Rust" in space.refusal("hint", "a.rs", "-p", "sum")
    assert "no such folder" in space.refusal("hint", "a.py", "--cases", "nowhere")
    assert "30,000 bytes" in space.refusal("hint", "long.py", "-p", "sum")


def test_a_statement_is_moved_out_of_its_loop(space):
    space.problem("sum", CASES)
    report = hint(space, "a.py", RIGHT.replace("print", "    print"), "-p", "sum", "--show-edit")
    assert report["edit"] == {"line": 5, "before": "    print(total)", "after": "print(total)"}


def test_a_broken_generator_costs_only_the_stress(space):
    space.problem("sum", CASES, reference_py=RIGHT, generator_py="1 / 0")
    space.write("a.py", WRONG)
    done = space.judge("hint", "a.py", "-p", "sum", status=1)
    assert "line 3" in done.stdout and "stress could not run" in done.stderr
