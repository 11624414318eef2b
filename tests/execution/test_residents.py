"""A resident process must give what a fresh one gives, whatever the program does with its state."""

import os
from pathlib import Path

import pytest
from harness import need_language_of

from judge.execution.cores import ALL_CORES
from judge.judging.problem_programs import ProblemPrograms
from judge.judging.runtime import Runtime
from judge.languages.registry import LanguageRegistry
from judge.model.problem import Function, Limits, Problem, Source
from judge.practice.generators import GeneratorCall, ProgramGenerator

JAVA = "import java.io.*; import java.util.*;\npublic class Main {{ {} }}"
MAIN = "public static void main(String[] a) throws Exception"
# Each prints twice its input, unless something of an earlier run survives.
PROGRAMS = {
    "globals.py": "try: total += 1\nexcept NameError: total = 0\nprint(total + 2 * int(input()))",
    "exit.py": "import sys\nprint(2 * int(sys.stdin.buffer.read()))\nsys.exit()\nprint('late')",
    "raw.py": "n = int(open(0).read())\nout = open(1, 'w')\nout.write(f'{2 * n}\\n')",
    "streams.py": "import sys, io, os, atexit\nsys.stdout = io.StringIO()\n"
                "print(2 * int(os.read(0, 9)))\n"
                  "atexit.register(lambda: os.write(1, sys.stdout.getvalue().encode()))",
    "thread.py": "import threading\n"
                "threading.Thread(target=lambda: print(2 * int(input()))).start()",
    "shared.py": "import builtins, decimal, sys\nc = decimal.getcontext()\n"
                 "print(2 * int(input()) + c.prec - 28 + hasattr(builtins, 'x')"
                 " + sys.getrecursionlimit() - 1000)\n"
                 "c.prec, builtins.x, builtins.input = 5, 1, None\nsys.setrecursionlimit(5000)",
    "call.py": "seen = []\ndef solution(n):\n    seen.append(n); print('debug')\n"
                "    return 2 * sum(seen)",
    "globals.js": "total = (globalThis.total ?? 0) + 2 *"
                " require('fs').readFileSync('/dev/stdin');\n"
                  "Object.defineProperty(Array.prototype, 'x', {value: 1, configurable: true});\n"
                  "if (require.main === module) console.log(total);",
    "lines.js": "const lines = [];\nrequire('readline').createInterface({input: process.stdin})\n"
                ".on('line', (l) => lines.push(l)).on('close', () => {\n"
                "console.log(2 * lines[0]); process.exit(); console.log('late'); });",
    "data.js": "let s = ''; process.stdin.setEncoding('utf8'); process.stdin.on('data',"
                " (d) => s += d);\n"
               "process.on('exit', () => process.stdout.write(`${2 * s}\\n`));",
    "call.js": "let sum = 0;\nfunction solution(n) { console.log('debug'); return sum += 2 * n; }",
    "static.java": JAVA.format(
        f"static long total = 5_000_000_000L; {MAIN} {{ Scanner in = new Scanner(System.in);"
        "total += in.nextInt(); in.close(); new Thread(() -> { PrintWriter out = new PrintWriter("
        "System.out); out.println(2 * (total - 5_000_000_000L)); out.close(); }).start(); }"
    ),
    "exit.java": JAVA.format(
        f"{MAIN} {{ try {{ System.out.println(2 * new Scanner(System.in).nextInt());"
        'System.exit(0); } finally { System.out.println("late"); } }'
    ),
    "call.java": "class Solution { static int sum; int solution(int n) { return sum += 2 * n; } }",
    "static.c": "#include <stdio.h>\nint sum;\n"
                'int main() { int n; scanf("%d", &n); printf("%d\\n", sum += 2 * n); }',
    "call.cpp": "struct { int sum = 0; } kept;\nint solution(int n) { return kept.sum += 2 * n; }",
    "signals.c": "#include <fcntl.h>\n#include <signal.h>\n#include <stdio.h>\n"
                 'int main() { int n; scanf("%d", &n); printf("%d\\n", 2 * n'
                 " + (signal(SIGPIPE, SIG_DFL) != SIG_DFL) + (fcntl(5, F_GETFD) != -1)); }",
}  # fmt: skip


def outputs(name, text, inputs, limits=Limits(time=20)):  # noqa: B008
    """Returns each run's outcome and output, and how many of the runs a resident took."""
    need_language_of(name)
    source, seen, resident = Source(name, name, {name: text.encode()}), [], 0
    with Runtime(LanguageRegistry(), 1) as runtime, runtime.pool.worker() as worker:
        function = Function() if name.startswith("call") else None
        program = runtime.builder.add_host(worker, runtime.builder.build(worker, source, function))
        for given in inputs:
            stdin = f"{given}\n".encode()
            with worker.searching():
                outcome = worker.run(program.command(limits), "solution", stdin)
            resident += outcome.data is not None  # Only a resident's output is read already.
            with open(outcome.output) as output:
                seen.append((outcome.exceeded or outcome.exit_code, output.read()))
    return seen, resident


@pytest.mark.parametrize(
    "name", [pytest.param(n, marks=[pytest.mark.slow] * n.endswith(".java")) for n in PROGRAMS]
)
def test_each_input_gets_fresh_state(name):
    seen, resident = outputs(name, PROGRAMS[name], range(12))
    assert seen == [(0, f"{2 * n}\n") for n in range(12)] and resident >= 4


def test_loops_crashes_and_memory_are_judged_in_a_fresh_process():
    text = "n = int(input())\nwhile n == 5: pass\n"
    text += "held = b'x' * (n == 7) * (400 << 20)\nprint(9 // (n - 9))"
    seen, resident = outputs("a.py", text, range(14), Limits(time=0.4, memory=64))
    failures = {n: getattr(end, "name", end) for n, (end, _) in enumerate(seen) if end}
    assert failures == {5: "TIME", 7: "MEMORY", 9: 1} and resident >= 3


def test_a_compiled_programs_failures_are_judged_under_a_launcher():
    text = """#include <stdio.h>
        #include <stdlib.h>
        #include <string.h>
        char *volatile held;
        int main() {
            volatile int n;
            scanf("%d", &n);
            while (n == 5) {}
            if (n == 7) memset(held = malloc(70 << 20), 1, 70 << 20);
            if (n == 9) abort();
            while (n == 11) puts("y");
            return n == 12;
        }"""
    seen, resident = outputs("a.c", text, range(15), Limits(time=0.4, memory=64, output=1))
    failures = {n: getattr(end, "name", end) for n, (end, _) in enumerate(seen) if end}
    assert failures == {5: "TIME", 7: "MEMORY", 9: -6, 11: "OUTPUT", 12: 1} and resident >= 3


def test_a_compiled_program_never_finds_an_earlier_runs_file():
    text = '#include <stdio.h>\nint main() { int n; scanf("%d", &n);\n'
    text += 'printf("%d", !fopen("kept", "r")); if (n == 9) fopen("kept", "w"); }'
    seen, resident = outputs("a.c", text, range(14))
    assert set(seen) == {(0, "1")} and resident >= 3


def test_a_replay_leaves_a_resident_generator_as_it_was():
    text = "import random\nprint(random.randrange(10**9), random.random(), random.getrandbits(9))"
    source = Source("generator.py", "generator.py", {"generator.py": text.encode()})
    with Runtime(LanguageRegistry(), 1) as runtime, runtime.pool.worker() as worker:
        programs = ProblemPrograms(runtime, Problem("p", "P"))
        programs.are_for_search = True
        generator = ProgramGenerator(programs, source)
        call = GeneratorCall(generator, 7, 1)
        fresh = call.make(worker)
        with worker.searching():
            made = {
                (generator.replay(worker, call, [5, 0, 3]), call.make(worker)) for _ in range(9)
            }
        with worker.searching():
            assert call.make(worker) == fresh and worker.has_reused_a_process
    assert made == {(b"5 0.0 3\n", fresh)}


def test_state_that_leaks_ends_the_residency():
    text = "import math\nmath.runs = getattr(math, 'runs', 0) + 1\nprint(math.runs)"
    seen, resident = outputs("a.py", text, range(12))
    assert set(seen) == {(0, "1\n")} and resident == 1


@pytest.mark.slow
def test_a_failure_that_only_a_resident_has_is_no_counterexample(space):
    leaky = "import math\nmath.runs = getattr(math, 'runs', 0) + 1\nprint(3 + (math.runs > 20))"
    space.problem("sum", {}, generator_py="print(1)", reference_py=leaky)
    space.write("sum.py", "print(3)")
    found = space.json("stress", "sum.py", "--rounds", 60, "-j", 1, status=0)
    assert found["rounds"] == 60 and "two runs disagreed" in found["message"]


def test_a_resident_hides_no_memory():
    text = "n = int(input())\nif n == 9: a = [1] * 15_000_000\nprint(n)"
    seen, resident = outputs("a.py", text, range(12), Limits(time=20, memory=64))
    assert [n for n, (end, _) in enumerate(seen) if end] == [9] and resident >= 3


@pytest.mark.slow
def test_java_output_that_is_never_flushed_stays_unprinted():
    body = "int n = new Scanner(System.in).nextInt(); if (n < 9) System.out.println(n);"
    body += "else System.out.write('9');"
    seen, resident = outputs("a.java", JAVA.format(f"{MAIN} {{ {body} }}"), range(11))
    assert seen[8:] == [(0, "8\n"), (0, ""), (0, "")] and resident >= 3


@pytest.mark.parametrize(
    ("name", "module", "text"),
    [
        ("a.py", "seen = []", "import kept\nn = int(input())\nkept.seen += [n] * (n > 7)\n"
                              "print(len(kept.seen))"),
        ("a.js", "exports.seen = 0;", "const n = +require('fs').readFileSync(0);\n"
                                      "console.log(require('PLACE/kept.js').seen += n > 7);"),
    ],
)  # fmt: skip
def test_a_module_from_elsewhere_starts_afresh(tmp_path, monkeypatch, name, module, text):
    (tmp_path / name.replace("a", "kept", 1)).write_text(module)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    seen, resident = outputs(name, text.replace("PLACE", str(tmp_path)), range(12))
    assert seen == [(0, f"{int(n > 7)}\n") for n in range(12)] and resident >= 3


def test_a_compiled_programs_rare_failure_is_not_blamed_on_the_resident(space):
    need_language_of("a.c")
    marker = space.root / "has failed"
    start = '#include <stdio.h>\nint main(int count, char **words) { int n = 0; scanf("%d", &n);\n'
    fails_once = f'n == 4 && !fopen("{marker}", "r") && fopen("{marker}", "w")'
    space.write("a.c", f'{start}printf("%d", {fails_once}); }}')
    space.write("right.c", f'{start}puts("0"); }}')
    space.write("gen.c", f"{start}puts(words[2]); }}")  # SIZE is first 4 in the twelfth round.
    flags = "--generator", "gen.c", "--reference", "right.c", "--rounds", 30, "-j", 1, "--quick"
    report = space.json("stress", "a.c", *flags, "--shrink-seconds", 0, status=1)
    assert report["input"] == "4\n" and "two runs of this input disagreed" in report["message"]


def test_a_failure_that_only_a_warm_start_causes_is_not_blamed_on_the_resident(space):
    generator = "import sys\nprint(sys.argv[2])"  # The sizes grow, so the first rounds pass.
    space.problem("sum", {}, generator_py=generator, reference_py="print(0)")
    space.write(
        "sum.py", "import sys\nprint(int(int(input()) > 1 and bool(sys._getframe().f_back)))"
    )
    report = space.json("stress", "sum.py", "--rounds", 14, "-j", 1, status=0)
    assert "in a warm start" in report["message"]


@pytest.mark.skipif(len(ALL_CORES) < 2, reason="needs cores to choose from")
@pytest.mark.parametrize("spare", [0, 1])
def test_only_residents_keep_to_one_core_and_only_if_none_is_spare(spare):
    source = Source("a.py", "a.py", {"a.py": b"import os\nprint(len(os.sched_getaffinity(0)))"})
    count, seen = len(ALL_CORES), []
    with Runtime(LanguageRegistry(), count - spare) as runtime, runtime.pool.worker() as worker:
        program = runtime.builder.add_host(worker, runtime.builder.build(worker, source))
        with worker.searching():  # The cold run's launcher starts in here.
            for cold in (True, False, False, False):
                outcome = worker.run(program.command(Limits(time=20), cold=cold), "solution", b"")
                seen.append(int(Path(outcome.output).read_text()))
    assert seen == [count, count, count, count if spare else 1]
    assert os.sched_getaffinity(0) == ALL_CORES
