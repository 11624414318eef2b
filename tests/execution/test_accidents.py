"""Solutions that misbehave. Every runaway here ends by itself, should a limit fail."""

import os
import subprocess
import sys

import pytest
from harness import SUM, is_alive, program

PORTABLE = {"JUDGE_PORTABLE": "1"}
SPIN = {
    "py": "while time.process_time() < 30: pass",
    "c": "alarm(30); for (volatile int i = 0;; i = 1) {}",
    "cpp": "alarm(30); for (volatile int i = 0;; i = 1) {}",
    "java": "for (long t = System.nanoTime(); System.nanoTime() - t < 3e10;) {}",
    "js": "for (const t = Date.now(); Date.now() - t < 3e4;);",
}
SLEEP = {
    "py": "time.sleep(30)",
    "c": "sleep(30);",
    "java": "Thread.sleep(30000);",
    "js": "setTimeout(() => {}, 30000);",
}
FLOOD = {
    "py": "for _ in range(10**6): print('x' * 99, file=sys.std{0})",
    "c": 'for (int i = 0; i < 1000000; i++) fprintf(std{0}, "%99d\\n", i);',
    "cpp": 'for (int i = 0; i < 1000000; i++) fprintf(std{0}, "%99d\\n", i);',
    "java": 'for (int i = 0; i < 1000000; i++) System.{0}.println("x".repeat(99));',
    "js": "for (let i = 0; i < 1e6; i++) process.std{0}.write('x'.repeat(99));",
}
HOARD = {
    "py": ("held = [b'x' * 2**20 for _ in range(1024)]", ""),
    "c": ("for (int i = 0; i < 1024; i++) held[i] = memset(malloc(1 << 20), 1, 1 << 20);",
          "void* volatile held[1024];"),
    "cpp": ("for (int i = 0; i < 1024; i++) held.emplace_back(1 << 20, 1);",
            "#include <vector>\nstd::vector<std::vector<char>> held;"),
    "java": ("var held = new long[1024][];"
             "for (int i = 0; i < 1024; i++) held[i] = new long[1 << 17];", ""),
    "js": ("const held = []; while (held.length < 1024) held.push(Array(1 << 17).fill(1.5));", ""),
}  # fmt: skip
RECURSE = {
    "py": ("sys.setrecursionlimit(10**7)\nprint(down(10**6) - 999997)",
           "def down(n): return n and 1 + down(n - 1)"),
    "cpp": ('printf("%d", down(1000000) - 999997);',
            "int down(int n) { volatile int one = 1; return n ? down(n - 1) + one : 0; }"),
    "java": ("System.out.println(down(1000000) - 999997);",
             "static int down(int n) { return n == 0 ? 0 : 1 + down(n - 1); }"),
    "js": ("console.log(down(1e6) - 999997);", "const down = (n) => n && 1 + down(n - 1);"),
}  # fmt: skip
ECHO = {
    "py": "sys.stdout.write(sys.stdin.read())",
    "c": "for (int c; (c = getchar()) != EOF;) putchar(c);",
    "java": "System.in.transferTo(System.out); System.out.flush();",
    "js": "process.stdin.pipe(process.stdout);",
}


def submit(space, extension, body, *arguments, before="", **settings):
    return space.submit(f"a.{extension}", program(extension, body, before), *arguments, **settings)


@pytest.mark.slow
@pytest.mark.parametrize("extension", SPIN)
def test_a_loop_is_stopped_at_the_limit(single, extension):
    [case] = submit(single, extension, SPIN[extension], "--time-limit", "0.4")["cases"]
    assert case["verdict"] == "TLE" and 380 <= case["cpu_ms"] < 900


@pytest.mark.slow
@pytest.mark.parametrize("extension", SLEEP)
def test_a_sleeper_is_tle(single, extension):
    result = submit(single, extension, SLEEP[extension], "--time-limit", "0.4")
    assert result["verdict"] == "TLE" and "slept or waited" in result["message"]


@pytest.mark.slow
def test_cpu_time_of_children_counts(single):
    body = f"if os.fork() == 0:\n    {SPIN['py']}\nelse:\n    os.wait()"
    assert "CPU time" in submit(single, "py", body, "--time-limit", "0.3")["message"]


@pytest.mark.slow
def test_waiting_for_a_core_is_not_tle(single):
    """Eight busy processes share the one core that the judge may use."""
    if not hasattr(os, "sched_setaffinity"):
        pytest.skip("processes cannot be pinned here")
    pin = {"preexec_fn": lambda: os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})}
    burn = "import os, time\nos.setsid()\nend = time.time() + 60\nwhile time.time() < end: pass"
    body = "while time.process_time() < 0.2: pass\nprint(3)"
    submit(single, "py", body)  # The build need not share the core.
    burners = [subprocess.Popen([sys.executable, "-Sc", burn], **pin) for _ in range(8)]
    try:
        [case] = submit(single, "py", body, "--time-limit", "0.3", **pin)["cases"]
    finally:
        for burner in burners:
            burner.kill()
            burner.wait()
    assert case["verdict"] == "AC" and 200 <= case["cpu_ms"] <= 300


def test_a_case_has_its_own_figures_beside_a_heavy_one(adder):
    body = (
        "if input() == '1 2':\n    held = b'x' * (100 << 20)\n"
        "    while time.process_time() < 0.5: pass\n    print(3)\nelse:\n    print(42)"
    )
    for jobs in "12":
        heavy, light = submit(adder, "py", body, "-j", jobs, status=0)["cases"]
        assert heavy["cpu_ms"] >= 500 and heavy["memory_mb"] > 100
        assert light["cpu_ms"] < 100 and light["memory_mb"] < 30


@pytest.mark.parametrize("stream", ["out", "err"])
@pytest.mark.parametrize("extension", FLOOD)
def test_a_flood_is_ole_with_a_short_preview(single, extension, stream):
    [case] = submit(single, extension, FLOOD[extension].format(stream))["cases"]
    assert case["verdict"] == "OLE"
    assert len(case["got"]) + len(case["debug"]) < 12_000


@pytest.mark.slow
def test_a_large_wrong_output_gives_the_first_difference(space):
    space.problem("sum", {"1": ("", "123456789\n" * 3_000_000)})
    result = submit(space, "py", "print('123456789\\n' * 2_999_999 + '123456780')")
    assert result["message"] == "line 3000000, token 1: expected '123456789', got '123456780'"


@pytest.mark.parametrize("extension", ECHO)
def test_echoing_a_large_input(space, extension):
    text = "0123456789 한글\n" * 300_000
    space.problem("sum", {"1": (text, text)}, "limits: {time: 10}")
    assert submit(space, extension, ECHO[extension])["verdict"] == "AC"


def test_ignoring_a_large_input(space):
    space.problem("sum", {"1": ("1\n" * 5_000_000, "3")})
    assert submit(space, "py", "print(3)")["verdict"] == "AC"


@pytest.mark.slow
@pytest.mark.parametrize("extension", HOARD)
def test_hoarding_memory_is_mle(single, extension):
    body, before = HOARD[extension]
    assert (
        submit(single, extension, body, "--memory-limit", "128", before=before)["verdict"] == "MLE"
    )


def test_memory_of_a_child_counts(single):
    body = f"if os.fork() == 0:\n    {HOARD['py'][0]}\n    os._exit(0)\nos.wait()\nprint(3)"
    [case] = submit(single, "py", body, "--memory-limit", "64")["cases"]
    assert case["verdict"] == "MLE"


def test_an_untouched_array_is_free(single):
    body = 'huge[getchar()] = 3; printf("%d", huge[49]);'
    assert submit(single, "cpp", body, before="int huge[100000000];")["verdict"] == "AC"


@pytest.mark.slow
def test_java_may_use_most_of_its_limit_for_one_array(single):
    body = "int[] huge = new int[50_000_000]; huge[7] = 3; System.out.println(huge[7]);"
    assert submit(single, "java", body)["verdict"] == "AC"


@pytest.mark.slow
@pytest.mark.parametrize("extension", ["py", "c"])
def test_the_judges_own_memory_is_not_billed(single, extension):
    single.write("hook/sitecustomize.py", "held = b'x' * (300 << 20)")
    body = {"py": "print(3)", "c": 'puts("3");'}[extension]
    heavy = {"PYTHONPATH": str(single.root / "hook")}
    assert submit(single, extension, body, env=heavy)["cases"][0]["memory_mb"] < 30


@pytest.mark.parametrize("extension", RECURSE)
def test_recursing_a_million_deep(single, extension):
    body, before = RECURSE[extension]
    # Python 3.10 spends about half a kilobyte of C stack on each call.
    limit = "1024" if extension == "py" else "256"
    assert (
        submit(single, extension, body, "--memory-limit", limit, before=before)["verdict"] == "AC"
    )


@pytest.mark.parametrize(("escape", "env"), [("pass", {}), ("os.setsid()", {}), ("pass", PORTABLE)])
def test_a_child_that_is_left_behind_dies(single, escape, env):
    body = (
        f"pid = os.fork()\nif pid == 0:\n    {escape}\n    time.sleep(60)\n    os._exit(0)\n"
        "time.sleep(0.02)\nprint(pid, file=sys.stderr)\nprint(3)"
    )
    [case] = submit(single, "py", body, "--show-output", env=env)["cases"]
    assert case["verdict"] == "AC"
    assert not is_alive(int(case["debug"]))


def test_scratch_files_are_never_seen_again(adder):
    body = (
        "for folder in ('.', os.path.expanduser('~'), os.path.dirname(__file__)):\n"
        "    assert not os.path.exists(folder + '/scratch')\n"
        "os.makedirs('scratch/deep')\nos.chmod('scratch', 0)\n"
        "open(os.path.dirname(__file__) + '/scratch', 'w').close()\n" + SUM
    )
    assert submit(adder, "py", body, "-j", "1")["verdict"] == "AC"
    assert not list(adder.root.rglob("scratch")) and not list(adder.temp.iterdir())


def test_a_solution_cannot_damage_the_input_file(single):
    submit(single, "py", "open('/dev/stdin', 'w').write('gone')")
    assert single.read("problems/sum/cases/1.in") == "1 2\n"


def test_logging_to_stderr_is_fine(single):
    assert submit(single, "py", "print('Error: x', file=sys.stderr); print(3)")["verdict"] == "AC"


@pytest.mark.parametrize(
    ("extension", "body", "parts"),
    [
        ("py", "print(3); exit(1)", ["exited with status 1"]),
        ("py", "[][1]", ["IndexError: list index out of range", "내 풀이.py, line 3"]),
        ("py", "def f(): f()\nf()", ["RecursionError", "sys.setrecursionlimit"]),
        ("py", "sys.stdin = open('input.txt')", ["FileNotFoundError", "arrives on stdin"]),
        ("py", "input(); input()", ["past the end of the input"]),
        ("c", "*(volatile int*)0 = 1;", ["SIGSEGV"]),
        ("c", "volatile int n = 0; return 7 / n;", ["SIGFPE", "division by zero"]),
        ("cpp", "throw 5;", ["SIGABRT", "int"]),
        ("java", "int[] a = {}; a[1]++;", ["ArrayIndexOutOfBounds", "내 풀이.java, line 3"]),
        ("java", 'new java.io.FileReader("input.txt");', ["arrives on stdin"]),
        ("js", "null.x;", ["TypeError", "내 풀이.js, line 3"]),
        ("js", "fs.readFileSync('./input.txt');", ["ENOENT", "arrives on stdin"]),
    ],
)
def test_a_crash_is_explained(single, extension, body, parts):
    if "SIGFPE" in parts and os.uname().machine != "x86_64":
        pytest.skip("this processor does not trap a division by zero")
    result = single.submit(f"내 풀이.{extension}", program(extension, body), status=1)
    assert result["verdict"] == "RE"
    assert all(part in result["message"] for part in parts), result["message"]
    assert str(single.temp) not in result["cases"][0]["debug"]


@pytest.mark.parametrize("extension", SPIN)
def test_a_syntax_error_is_ce_once(adder, extension):
    result = submit(adder, extension, "1 +* ;", status=1)
    assert (result["verdict"], result["cases"]) == ("CE", [])
    assert f"a.{extension}" in result["message"]


@pytest.mark.parametrize(
    ("printed", "escaped"), [(rb"\xff\xfe", r"\xff\xfe"), (rb"\x1b[2J3\x07", r"\x1b[2J3\x07")]
)
def test_odd_bytes_are_shown_escaped(single, printed, escaped):
    body = f"for out in (1, 2): os.write(out, b'{printed.decode()}')"
    single.write("sum.py", program("py", body))
    shown = single.judge("run", "sum.py", status=1).stdout
    assert "FAIL WA" in shown and shown.count(escaped) == 3 and "\x1b" not in shown


@pytest.mark.parametrize("changed", ["source", "header", "flags"])
def test_an_edit_that_keeps_size_and_time_stamp_is_rebuilt(single, changed):
    flags = "languages: {c: {build: '{cc} {sources} -o Main -DFLAG=1'}}"
    files = {
        "source": single.write(
            "a.c", program("c", 'printf("%d", HEADER + FLAG + 1);', '#include "h/a.h"')
        ),
        "header": single.write("h/a.h", "#define HEADER 1"),
        "flags": single.write("languages.yaml", flags),
    }
    assert single.submit("a.c", single.read("a.c"))["verdict"] == "AC"
    before = files[changed].stat()
    files[changed].write_text(files[changed].read_text().replace("1", "2"))
    os.utime(files[changed], ns=(before.st_atime_ns, before.st_mtime_ns))
    assert single.results("a.c", "-p", "sum")[0]["cases"][0]["got"] == "4"


@pytest.mark.parametrize(
    ("body", "verdict"),
    [
        (SUM, "AC"),
        (SPIN["py"], "TLE"),
        (SLEEP["py"], "TLE"),
        (FLOOD["py"].format("out"), "OLE"),
        ("held = b'x' * (128 << 20)\ntime.sleep(30)", "MLE"),
    ],
)
def test_limits_hold_without_linuxs_own_calls(single, body, verdict):
    limits = ("--time-limit", "0.5", "--memory-limit", "64")
    assert submit(single, "py", body, *limits, env=PORTABLE)["verdict"] == verdict
