import json
import signal

import pytest
from harness import SUM, need, wait_until

PLAIN_GENERATOR = (
    "from random import *\nn = randint(20, 60)\nprint(n)\n"
    "print(*[randint(-999, 999) for _ in range(n)])"
)
LIST_VALIDATOR = "n = int(input())\nif not 1 <= n == len(input().split()): exit('wrong count')"
LARGEST = "input()\nprint(max(map(int, input().split())))"
CAPPED = "input()\nprint(min(500, max(map(int, input().split()))))"


@pytest.fixture
def lists(space):
    space.problem("sum", {"1": ("1\n1", "1")}, generator_py=PLAIN_GENERATOR, reference_py=LARGEST)
    space.write("sum.py", CAPPED)
    return space


def stress(space, *arguments, **settings):
    arguments = ("--shrink-seconds", "120", *arguments)  # A slow machine must shrink as far.
    return space.json("stress", "sum.py", "--seed", "7", *arguments, **settings)


@pytest.mark.slow
def test_a_validator_lets_lists_and_numbers_shrink_fully(lists):
    lists.write("problems/sum/validator.py", LIST_VALIDATOR)
    found = stress(lists, "--save", "found", status=1)
    assert found.pop("seconds") >= 0 and found.pop("message") and found.pop("distinct_inputs")
    assert found.pop("largest_bytes") > 40
    assert found == {
        "findings": [],
        "agreeing_authors": 1,
        "format": 1,
        "found": True,
        "rounds": 1,
        "seed": 7,
        "verdict": "WA",
        "input": "1\n501\n",
        "expected": "501\n",
        "got": "500\n",
        "mistake": None,
        "saved": "added/found",
        "answers_checked": True,
        "certain": True,
        "doubts": [],
        "compared_with": None,
        "notices": [],
        "hardly_searched": None,
        "input_file": ".judge/found/sum.in",
    }
    assert lists.read("testcases/sum/found.out") == "501\n"
    assert "is taken" in lists.refusal("stress", "sum.py", "--save", "found")


@pytest.mark.slow
def test_without_a_validator_only_what_the_generator_can_make_is_tried(space):
    space.write("gen.py", PLAIN_GENERATOR.replace("20, 60", "3, 60").replace("-999", "1"))
    space.write("brute.py", LARGEST)
    space.write("sum.py", CAPPED)
    found = stress(space, "--reference", "brute.py", "--generator", "gen.py", status=1)
    count, numbers = found["input"].splitlines()
    assert (count, sorted(numbers.split())) == ("3", ["1", "1", "501"])


@pytest.mark.slow
def test_a_seed_gives_the_same_run_at_any_parallelism(bundled):
    wrong = "solutions/carts/wrong_answer/carts_may_swap.py"
    flags = ("--seed", "3", "--shrink-seconds", "600")  # The clock must not end either run.
    one, three = (bundled.json("stress", wrong, *flags, "-j", jobs) for jobs in "13")
    assert one | {"seconds": 0} == three | {"seconds": 0}
    assert one["mistake"] == "swap-allowed"
    assert sum(map(len, json.loads(one["input"]))) == 4


@pytest.mark.slow
def test_a_board_shrinks_with_its_counts_updated(bundled):
    bundled.write(
        "problems/marbles/generator.py",
        r"print('5 7\n#######\n#..#..#\n#B..RO#\n#.#...#\n#######')",
    )
    found = bundled.json("stress", "solutions/marbles/wrong_answer/ignores_simultaneous_drop.py")
    assert (found["input"], found["mistake"]) == ("3 5\n#####\n#BRO#\n#####\n", "both-fall-counts")


@pytest.mark.slow
def test_arguments_shrink_together(space):
    space.problem(
        "sum",
        {},
        "function: {}",
        generator_py="print(4); print([5, 6, 70, 8]); print([1, 2, 3, 4]); print('\"abxcd\"')",
        validator_py="n, a, b, s = map(eval, open(0))\nassert n == len(a) == len(b)",
        reference_py="def solution(n, a, b, s): return False",
    )
    space.write("sum.py", "def solution(n, a, b, s): return 'x' in s and max(a, default=0) > 9")
    assert stress(space)["input"] == '1\n[10]\n[0]\n"x"\n'


@pytest.mark.slow
@pytest.mark.parametrize(
    ("failing", "verdict"),
    [
        ("{}[0]", "RE"),
        ("while __import__('time').process_time() < 9: pass", "TLE"),
        ("held = b'x' * (200 << 20)", "MLE"),
    ],
)
def test_each_kind_of_failure_counts_and_is_kept_while_shrinking(space, failing, verdict):
    space.problem(
        "sum", {}, generator_py="print(12)", validator_py="int(input())", reference_py="print(0)"
    )
    space.write("sum.py", f"if int(input()) > 9:\n    {failing}\nprint(1)")
    found = stress(space, "--time-limit", "0.3", "--memory-limit", "64", status=1)
    assert (found["verdict"], found["input"]) == (verdict, "10\n")


def test_finding_nothing_claims_no_proof(lists):
    lists.write("sum.py", LARGEST)
    shown = lists.judge("stress", "sum.py", "--rounds", "25", status=0).stdout
    assert "No failure in 25 rounds (25 distinct inputs)" in shown and "no proof" in shown
    assert stress(lists, "--seconds", "0.2", status=0)["found"] is False


def test_a_compiled_generator_gets_seed_and_size(adder):
    need("gcc")
    adder.write("solutions/sum/reference.py", SUM)
    generator = '#include <stdio.h>\nint main(int n, char** v) { printf("0 %s", v[2]); }'
    adder.write("problems/sum/generator.c", generator)
    adder.write("sum.py", "print(min(30, int(input().split()[1])))")
    assert stress(adder)["input"] == "0 31\n"


def test_a_checker_decides_in_stress_too(bundled):
    found = bundled.json("stress", "solutions/marble-path/backwards.py", "--rounds", "40", status=0)
    assert found["rounds"] == 40


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        (
            "problems/sum/generator.py",
            "1 / 0",
            "ZeroDivisionError: division by zero (problems/sum/gen",
        ),
        ("problems/sum/validator.py", "exit('never valid')", "invalid input: never valid"),
        (
            "solutions/sum/reference.py",
            "assert input() == input() == '1'\nprint(1)",
            "the reference solutions/sum/reference.py failed",
        ),
    ],
)
def test_a_failing_helper_is_je_with_the_seed(lists, name, text, cause):
    lists.write(name, text)
    report = stress(lists, status=2)
    assert (report["verdict"], report["found"]) == ("JE", False)
    assert "seed 7, round 1" in report["message"] and cause in report["message"]


def test_with_no_way_to_make_inputs_each_way_is_named(space):
    space.problem("sum", {}, reference_py=LARGEST)
    space.write("sum.py", CAPPED)
    refusal = space.refusal("stress", "sum.py")
    assert "`input:`" in refusal and "write problems/sum/generator.py" in refusal


def test_ctrl_c_while_shrinking_gives_the_best_so_far(space):
    marker = space.root / "shrinking"
    validator = f"import time\nif input() != '900': open({str(marker)!r}, 'w'); time.sleep(9)"
    space.problem(
        "sum", {}, generator_py="print(900)", validator_py=validator, reference_py="print(0)"
    )
    space.write("sum.py", "print(1)")
    with space.start("stress", "sum.py", "--format", "json") as process:
        wait_until(marker.exists)
        process.send_signal(signal.SIGINT)
        stdout, _ = process.communicate(timeout=30)
    assert (process.returncode, json.loads(stdout)["input"]) == (130, "900\n")


def test_the_input_is_printed_before_the_mistake_is_named(space):
    gate = space.root / "printed"
    waiting = f"import os, time\nwhile not os.path.exists({str(gate)!r}): time.sleep(0.01)"
    edit = {"find": "print(n)", "replace": f"{waiting}\nprint(n + 1)"}
    mistake = {"id": "one-more", "advice": "Add nothing.", "edits": [edit]}
    reference = "n = int(input())\nprint(n)\n"
    cases, limits = {"1": ("5", "5")}, "limits: {time: 30}"
    space.problem("sum", cases, limits, generator_py="print(900)", reference_py=reference)
    space.write("problems/sum/mistakes.yaml", json.dumps({"mistakes": [mistake]}))
    space.write("sum.py", "print(int(input()) + 1)")
    with space.start("stress", "sum.py") as process:
        assert any(line.split() == ["900", "900", "901"] for line in process.stdout)
        gate.touch()
        assert "known mistake: one-more.\n  Add nothing." in process.stdout.read()


def test_functions_are_stressed_without_a_problem(space):
    space.write("slow.py", "def solution(a):\n    return max(a)")
    space.write("mine.py", "def solution(a):\n    return a[0]")
    space.write("gen.py", "import random\nprint([random.randint(1, 9) for _ in range(3)])")
    report = space.json("stress", "mine.py", "--reference", "slow.py", "--generator", "gen.py")
    assert report["verdict"] == "WA"


@pytest.mark.parametrize(("line", "is_in_doubt"), [("? N is never a square", True), ("", False)])
def test_a_saved_case_keeps_the_doubt_about_its_input(space, line, is_in_doubt):
    spec = f"input:\n  layout: N\n  rules: |\n    1 <= N <= 9\n    {line}"
    space.problem("sum", {"sample-1": ("2\n", "2\n")}, spec, reference_py="print(input())")
    space.write("sum.py", "n = int(input())\nprint(n + (n == 4))")
    space.judge("stress", "sum.py", "--save", "found", "--rounds", 60, "--seed", 1, status=1)
    said = space.judge("add", "sum", "typed", stdin="9\n", status=0).stdout
    space.judge("add", "sum", "answered", "--answer", 1, stdin="1\n", status=0)
    hints = {name: space.read(f"testcases/sum/{name}") for name in space.files("testcases/sum")}
    doubted = {name for name, text in hints.items() if "never a square" in text}
    assert doubted == ({"found.hint", "typed.hint"} if is_in_doubt else set())
    assert ("may forbid this input" in said) == is_in_doubt


def test_ctrl_c_before_the_reference_is_checked_blames_nobody(space):
    marker = space.root / "checking"
    wrong = f"import time\nif input() == '77': open({str(marker)!r}, 'w'); time.sleep(5)\nprint(0)"
    cases = {"sample-1": ("0", "0"), "large": ("77", "77")}
    space.problem("sum", cases, generator_py="print(5)", reference_py=wrong)
    space.write("sum.py", "print(input())")
    with space.start("stress", "sum.py", "--save", "found", "--format", "json") as process:
        wait_until(marker.exists)
        process.send_signal(signal.SIGINT)
        report = json.loads(process.communicate(timeout=30)[0])
    assert (report["found"], report["certain"], report["saved"]) == (True, False, None)


def test_ctrl_c_leaves_a_shrunk_input_unconfirmed(space):
    marker = space.root / "shrinking"
    validator = f"import time\nif int(input()) < 400: open({str(marker)!r}, 'w'); time.sleep(9)"
    space.problem("sum", {}, validator_py=validator, reference_py="print(0)")
    first = space.root / "first"
    generator = f"import os\nprint(500 if os.path.exists({str(first)!r}) else 900)\n"
    space.write("problems/sum/generator.py", f"{generator}open({str(first)!r}, 'w')")
    space.write("sum.py", "print(1)")
    with space.start("stress", "sum.py", "-j", 1, "--format", "json") as process:
        wait_until(marker.exists)
        process.send_signal(signal.SIGINT)
        report = json.loads(process.communicate(timeout=30)[0])
    assert (report["input"], report["certain"]) == ("500\n", False)
