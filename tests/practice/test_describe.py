"""`judge describe`: showing a description, the prompt, and taking a chat assistant's reply."""

import re
import textwrap

import pytest
from harness import ROOT, need_bubblewrap

from judge.inputs.generate.generator import generate
from judge.inputs.notation.description import parse_description
from judge.inputs.notation.expressions import FUNCTIONS
from judge.model.problem import REPLY_MARK, Function
from judge.practice.describe.input_key import spec_of
from judge.practice.describe.reply import read_reply

STATEMENT = """# Peak

Print the greatest of the numbers.

## Input

The first line has N (1 ≤ N ≤ 50). The second line has N integers.
It is guaranteed that the greatest is unique.
"""
CASES = {"sample-1": ("3\n1 5 2\n", "5\n"), "sample-2": ("1\n7\n", "7\n")}
DRAFT = "input:\n  layout: |\n    N\n    A[N]\n  rules: |\n    1 <= N, A <= 9  # guessed\n"
OWN = DRAFT.replace("  # guessed", "")
INPUT = "input:\n  layout: |\n    N\n    A[N]\n  rules: |\n    1 <= N <= 50\n    1 <= A <= 99\n"
REFERENCE = "input()\nprint(max(map(int, input().split())))\n"
VALIDATOR = """import sys
first, second = sys.stdin.read().splitlines()
a = list(map(int, second.split()))
assert len(a) == int(first) and a.count(max(a)) == 1, "the greatest is not unique"
"""
GENERATOR = """import random, sys
a = random.sample(range(1, 100), random.randint(1, 1 + int(sys.argv[2]) // 3))
print(len(a))
print(*a)
"""
SPEC, WRITTEN = "problems/peak/problem.yaml", "problems/peak/solutions/reference.py"


def reply(input=INPUT, reference=REFERENCE, **programs):
    blocks = [f"```yaml\n{input}```"] if input else []
    programs = {"reference": reference} | programs
    blocks += [f"### {name}.py\n\n```python\n{text}```" for name, text in programs.items() if text]
    return "\n\n".join(["Sure! Here it is.", *blocks, "Let me know if that helps."])


def snapshot(space):
    return {name: (space.root / name).read_bytes() for name in space.files()}


def take(space, text, *options, problem="peak", status=0, **settings):
    """Gives the reply. Unless it is accepted, no file may change."""
    before = snapshot(space)
    arguments = "describe", problem, "--from", "-", *options
    done = space.judge(*arguments, stdin=text, status=status, **settings)
    assert status == 0 or snapshot(space) == before
    return done.stderr if status == 2 else done.stdout


@pytest.fixture
def peak(space):
    space.problem("peak", CASES, DRAFT)
    space.write("problems/peak/statement.md", STATEMENT)
    return space


def test_it_shows_every_doubt(peak):
    doubts = [f"? promise {number} " + "word " * 30 + "end" for number in range(12)]
    peak.problem("peak", CASES, DRAFT + textwrap.indent("\n".join(doubts), "    "))
    shown = peak.judge("describe", "peak", status=0).stdout
    assert all(doubt in shown for doubt in doubts)
    assert "13 lines in doubt" in shown and "judge describe peak --prompt" in shown


def test_it_shows_a_draft_or_says_that_there_is_none(peak):
    peak.problem("peak", CASES)
    peak.problem("bare", {})
    before = snapshot(peak)
    shown = peak.judge("describe", "peak", status=0).stdout
    assert "This is a draft" in shown and "1 <= N <= 50" in shown
    shown = peak.judge("describe", "bare", status=0).stdout
    assert "none could be drafted" in shown and "judge describe bare --prompt" in shown
    assert snapshot(peak) == before


def test_the_prompt_holds_the_problem_whatever_its_text(peak):
    statement = STATEMENT + "````\n{{ 1 + 1 }} \x1b[2J\n````\n"
    peak.write("problems/peak/statement.md", statement)
    peak.write("problems/peak/cases/sample-3.in", "9 " * 100_000)
    done = peak.judge("describe", "peak", "--prompt", status=0)
    fenced = "`````markdown\n" + statement.replace("\x1b", "\\x1b") + "`````\n"
    assert all(each in done.stdout for each in (fenced, "```text\n3\n1 5 2\n```", DRAFT))
    assert len(done.stdout) < 15_000
    assert "--from" in done.stderr and "--from" not in done.stdout


def test_the_prompt_names_every_function():
    text = (ROOT / "judge/practice/describe/prompt.txt").read_text("utf-8")
    assert [name for name in FUNCTIONS if not re.search(rf"\b{name}\(", text)] == []


@pytest.mark.parametrize("function", [None, Function()], ids=["stdin", "call"])
def test_the_example_in_the_prompt_makes_inputs(peak, function):
    peak.problem("peak", CASES, "function:" if function else "")
    prompt = peak.judge("describe", "peak", "--prompt", status=0).stdout
    example = re.search(r"```yaml\n(.*?)```", prompt, re.S)[1]
    assert generate(parse_description(spec_of(example), function), 1, 10)


@pytest.mark.parametrize(
    ("spec", "wanted"),
    [
        ("function: {parameters: [{name: a, type: 'int[]'}]}", "def solution(a):"),
        ("function: {style: method, name: peak}", "class Solution:\n    def peak(self)"),
        ("function: {style: design, name: Jar, methods: [{name: put}]}", "two lines of JSON"),
        ("protocol: kattis", "exits with status 42"),
    ],
)
def test_the_prompt_states_the_protocol(peak, spec, wanted):
    peak.problem("peak", CASES, spec)
    assert wanted in peak.judge("describe", "peak", "--prompt", status=0).stdout


def test_wrong_usage_is_refused(peak):
    peak.problem("bare", CASES)
    peak.problem("talk", CASES, interactor_py="pass")
    peak.write("huge.md", "x" * (2 << 20))
    assert "problems/bare/statement.md" in peak.refusal("describe", "bare", "--prompt")
    assert "is interactive" in peak.refusal("describe", "talk", "--prompt")
    assert "is interactive" in take(peak, reply(), problem="talk", status=2)
    assert "gone.md: cannot be read" in peak.refusal("describe", "peak", "--from", "gone.md")
    assert "limit of 1 MB" in peak.refusal("describe", "peak", "--from", "huge.md")
    assert "--from FILE" in peak.refusal("describe", "peak", "--replace")


@pytest.mark.parametrize(
    "form",
    [
        "**reference.py**\n```python\n{}```",
        "2. `reference.py` (brute force)\n\nIt answers what generator.py makes:\n```py\n{}```",
        "Save this as reference.py:\n```\n{}```\nOutput of reference.py:\n```\n5\n```",
        '```python title="reference.py"\n{}```',
        "~~~reference.py\n{}~~~",
        "## reference.py\n`````python\n{}`````\nRun it:\n```sh\npython3 reference.py\n```",
        "````markdown\n## reference.py\n```python\n{}```\n````",
        "## reference.py\n```python\n{0}```\nOnce more, reference.py:\n```python\n{0}```",
    ],
)
@pytest.mark.parametrize("margin", ["", "     "])
def test_a_program_may_be_named_in_many_ways(form, margin):
    text = textwrap.indent(form.format(REFERENCE), margin)
    assert read_reply(text) == ({"reference.py": REFERENCE}, [])


def test_a_first_comment_names_a_program_but_a_mention_does_not():
    named, mentioning = f"# File: reference.py\n{REFERENCE}", f"# For generator.py\n{VALIDATOR}"
    parts, faults = read_reply(f"```python\n{named}```\n# validator.py\n```python\n{mentioning}```")
    assert (parts, faults) == ({"reference.py": named, "validator.py": mentioning}, [])


@pytest.mark.parametrize(
    ("text", "wanted"),
    [
        (reply().partition("print(max")[0], "cut off: reference.py has no closing fence"),
        (reply().partition("```python")[0], "no fenced block follows the heading reference.py"),
        (reply().replace("99\n```", "9"), "cut off: the `input:` block"),
        ("I cannot help with that.", "no fenced block"),
        ("", "no fenced block"),
        (reply() + "\n" + reply(reference="print(1)\n"), "two different versions of reference.py"),
        (reply().replace("### reference.py", ""), "has no clear name"),
        (reply().replace("reference.py", "reference.cpp"), "must be in Python"),
    ],
    ids=lambda each: "" if "\n" in each else each,
)
def test_an_unclear_reply_is_not_read(text, wanted):
    assert wanted in read_reply(text)[1][0]


def test_an_unusable_reply_gets_a_complaint(peak):
    assert "cut off" in take(peak, reply().partition("print(max")[0], status=1)
    assert "The YAML of" in take(peak, reply("input:\n  layout: [\n", ""), status=1)
    assert "There is no `input:` block" in take(peak, reply(""), status=1)


def test_the_prompt_is_no_reply_but_may_precede_one(peak):
    prompt = peak.judge("describe", "peak", "--prompt").stdout
    assert "the prompt itself" in take(peak, prompt, status=1)
    assert "the prompt itself" in read_reply(prompt[:-500])[1][0]
    assert read_reply(prompt + reply()) == read_reply(reply())


@pytest.mark.slow
def test_a_reply_replaces_only_the_draft(peak):
    before, after = "# my note\ntitle: Peak  # mine\n", "\n# limits\nlimits: {time: 3}\n"
    old = peak.write(SPEC, (before + DRAFT + after).replace("\n", "\r\n")).read_bytes()
    copied = reply(validator=VALIDATOR, generator=GENERATOR).replace("  ", "\u00a0 ")
    peak.write("reply.md", copied.replace("\n", "\r\n").encode("utf-16"))
    said = peak.judge("describe", "peak", "--from", "reply.md", status=0).stdout
    files = snapshot(peak)
    assert files[SPEC].decode() == (before + INPUT + after).replace("\n", "\r\n")
    assert files[".judge/replaced/peak/1/problem.yaml"] == old
    assert peak.read(WRITTEN) == f"{REPLY_MARK}\n{REFERENCE}"
    assert peak.read("problems/peak/validator.py") == VALIDATOR
    assert peak.read("problems/peak/generator.py") == GENERATOR
    assert all(each in said for each in (WRITTEN, ".judge/replaced/peak/1", "judge stress FILE"))


def test_a_later_reply_replaces_the_reference_of_an_earlier_one(peak):
    peak.problem("peak", CASES, INPUT)
    peak.write(WRITTEN, f"{REPLY_MARK}\nprint(0)\n")
    assert SPEC not in take(peak, reply())
    assert peak.files(".judge/replaced") == ["peak/1/reference.py"]
    assert "Nothing is new" in take(peak, reply())


@pytest.mark.slow
def test_programs_alone_remove_a_draft(peak):
    assert "needs a validator.py" in take(peak, reply("", "", generator=GENERATOR), status=1)
    assert "was removed" in take(peak, reply("", validator=VALIDATOR, generator=GENERATOR))
    assert "input" not in peak.read(SPEC)


def test_a_draft_with_no_mark_is_still_a_draft(space):
    function = "function: {parameters: [{name: n, type: int}]}"
    space.problem("peak", {"sample-1": ("3\n", "3\n")}, function)
    space.write("problems/peak/statement.md", "## Constraints\n\n- 1 <= n <= 50\n")
    draft = space.judge("describe", "peak").stdout.split("\n\n")[1]
    assert "n <= 50" in draft and "guessed" not in draft
    space.problem("peak", {}, f"{function}\n{draft}")
    take(space, reply("layout: n\nrules: 1 <= n <= 40\n", ""))
    assert "n <= 40" in space.read(SPEC)


@pytest.mark.slow
def test_own_work_is_replaced_only_when_asked(peak):
    peak.problem("peak", CASES, OWN, validator_js="// mine")
    text = reply(validator=VALIDATOR, generator=GENERATOR)
    refusal = take(peak, text, status=2)
    assert all(each in refusal for each in ("validator.js", "`input:`", "--replace"))
    take(peak, text, "--replace")
    assert peak.files(".judge/replaced/peak/1") == ["problem.yaml", "validator.js"]
    assert "validator.js" not in peak.files("problems/peak")


@pytest.mark.slow
def test_nothing_is_written_unless_all_can_be(peak):
    peak.write("problems/peak/solutions", "a file where the folder would go")
    peak.write(".judge/.gitignore", "*\n")
    peak.write("problems/peak/generator.py", "print('old')")
    text = reply(generator=GENERATOR)
    assert "cannot be written" in take(peak, text, "--replace", status=2)
    peak.write(SPEC, "{title: Peak}")
    assert "problem.yaml: its `input:` cannot be replaced" in take(
        peak, text, "--replace", status=2
    )


@pytest.mark.parametrize(
    ("rules", "wanted"),
    [
        ("1 <= N <= 9\nunique(A)\n1 <= B <= 9", ["no function unique", "B is not in the layout"]),
        ("2 <= N <= 9\n1 <= A <= 4", ["`2 <= N <= 9`", "`1 <= A <= 4`", "       1\n       7"]),
        ("1 <= N\nA <= 9", ["N has no greatest value", "A has no least value"]),
        ("1 <= N, A <= 9\nanswer < 6", ["refuses the case sample-2", "`answer < 6`"]),
        ("1 <= N <= 3\n1 <= A <= 9\nsum(A) % 99 == 98", ["must make inputs on its own"]),
        ('1 <= N <= 9\nA != "x"', ["needs an alphabet"]),
    ],
)
def test_each_fault_of_a_description_is_listed(peak, rules, wanted):
    block = f"input:\n  layout: |\n    N\n    A[N]\n  rules: |\n{textwrap.indent(rules, '    ')}\n"
    complaint = take(peak, reply(block, ""), status=1)
    assert [each for each in wanted if each not in complaint] == [], complaint


def test_the_faults_of_all_parts_come_at_once(peak):
    text = reply(
        INPUT.replace("A <= 99", "A <= 6"),
        "n = int(input())\nprint(max(map(int, input().split())) // (n != 2) + (n == 3))\n",
        validator="pass\n",
        generator="print(1)\nprint(100)\n",
    )
    complaint = take(peak, text, status=1)
    wanted = (
        "`input:` refuses the case sample-2", "reference.py fails the case sample-1",
        "ZeroDivisionError", "validator.py accepts garbage", "generator.py hardly varies",
        "`generator.py 1 1` is refused",
    )  # fmt: skip
    assert [each for each in wanted if each not in complaint] == [], complaint


@pytest.mark.parametrize(
    ("parts", "wanted"),
    [
        ({"input": INPUT.replace("A[N]", "N lines: A")}, "the layout does not fit"),
        ({"reference": "def f(:\n"}, "reference.py does not build"),
        ({"validator": "raise SystemExit('no')\n"}, "must accept the case sample-2: no"),
        ({"validator": VALIDATOR + "assert max(a) in (5, 7)\n"}, "so add a generator.py"),
        ({"generator": "import sys\nsys.argv[3]\n"}, "made no input"),
        ({"generator": "print(1)\nprint(' ' * 5000, 1)\n"}, "must give a small input"),
    ],
)
def test_a_faulty_part_is_named(peak, parts, wanted):
    assert wanted in take(peak, reply(**{"reference": ""} | parts), status=1)


def test_stored_cases_and_programs_are_checks(peak):
    peak.write("testcases/peak/big.in", "1\n100\n")
    peak.write("problems/peak/generator-wide.py", "print(1)\nprint(500)\n")
    complaint = take(peak, reply(reference=""), status=1, cwd=peak.root / "testcases")
    assert "refuses the case added/big" in complaint and "`generator-wide.py 1 1`" in complaint
    assert "work space" not in complaint


@pytest.mark.slow
def test_a_trusted_reference_stays_and_checks_the_reply(peak):
    peak.write("solutions/peak/reference.py", REFERENCE)
    wrong = "input()\nprint(max(map(int, input().split()[:2])))\n"
    assert "a right solution disagree" in take(peak, reply(reference=wrong), status=1)
    assert "stays the reference" in take(peak, reply(), "--replace")
    assert WRITTEN not in peak.files() and peak.read("solutions/peak/reference.py") == REFERENCE


@pytest.mark.slow
def test_a_design_is_described_by_programs(space):
    calls = '["Jar", "put"]\n[[], [5]]\n'
    space.problem("jar", {"sample-1": (calls, "[null, 5]\n")}, "function: {style: design}")
    programs = {
        "reference": "class Jar:\n    def put(self, x):\n        return x\n",
        "validator": "import json\nassert json.loads(input())[0] == 'Jar'\n",
        "generator": f"import sys\nprint({calls!r}.replace('5', sys.argv[1]), end='')\n",
    }
    broken = programs | {"generator": "print([1])\n"}
    assert "two lines are needed" in take(space, reply("", **broken), problem="jar", status=1)
    assert "generator.py" in take(space, reply("", **programs), problem="jar")


def test_programs_are_confined_where_they_can_be(peak):
    need_bubblewrap()
    peeking = f"import os\nassert not os.path.exists({str(peak.root / SPEC)!r})\n{REFERENCE}"
    assert "passed every check" in take(peak, reply(reference=peeking))


def test_with_no_sandbox_that_is_said_once(peak, tmp_path):
    arguments = "describe", "peak", "--from", "-"
    done = peak.judge(*arguments, stdin=reply(), status=0, env={"PATH": str(tmp_path)})
    assert done.stderr.count("with your own rights") == 1


@pytest.mark.slow
def test_a_brute_force_may_be_slow_but_must_answer_something(peak):
    wait = "import time\nwhile time.process_time() < 20 and {}: pass\n"
    assert "answers no sample" in take(peak, reply(reference=wait.format(True)), status=1)
    slow = "input()\na = input().split()\n" + wait.format("a == ['1', '5', '2']")
    slow += "print(max(map(int, a)))\n"
    assert "passed every check" in take(peak, reply(reference=slow))


@pytest.mark.slow
def test_programs_that_hang_are_stopped(peak):
    sleeper = "import time\ntime.sleep(60)\n"
    complaint = take(peak, reply(validator=sleeper, generator=sleeper), status=1)
    assert complaint.count("longer than the limit of 5 s") == 2


@pytest.mark.slow
def test_a_wrong_answer_that_rests_on_the_reply_alone_is_only_possible(peak):
    take(peak, reply())
    peak.write("mine.py", "input()\nprint(max(input().split()))\n")

    def doubts():
        report = peak.json("stress", "mine.py", "-p", "peak", "--quick", "--shrink-seconds", 0.01)
        assert report["verdict"] == "WA" and report["certain"] == (not report["doubts"])
        return report["doubts"]

    assert doubts() == ["the expected answer comes only from a chat assistant's reference"]
    agreeing = peak.write("problems/peak/solutions/accepted/other.py", REFERENCE)
    assert doubts() == []
    agreeing.unlink()
    users = peak.write("solutions/peak/reference.py", REFERENCE)
    assert doubts() == []
    users.unlink()
    peak.write(WRITTEN, REFERENCE)
    assert doubts() == []
