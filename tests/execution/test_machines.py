"""Machines that are busy, or set up differently. macOS and Ubuntu are only imitated."""

import os
import shutil
import signal
import subprocess
import sys
import sysconfig

import pytest
from harness import ROOT, SUM, need, need_bubblewrap, program, with_mounts

PORTABLE = {"JUDGE_PORTABLE": "1"}
WARM_AND_COLD = pytest.mark.parametrize("start", [(), ("--cold",)], ids=["warm", "cold"])


def spin(seconds):
    return f"while time.process_time() < {seconds}: pass"


def script(space, name, text):
    path = space.write(name, f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return path


def first_on_path(folder):
    return {"PATH": f"{folder}{os.pathsep}{os.environ['PATH']}"}


def patched(statement):
    """A prefix that runs the statement in the judge's own process, before the judge."""
    rest = "sys.argv[:4] = []; runpy.run_module('judge', run_name='__main__')"
    return [
        sys.executable,
        "-c",
        f"import os, runpy, sys; {statement}; sys.argv.insert(4, ''); {rest}",
    ]


def test_no_timer_that_counts_ticks_is_near_the_limit(single):
    body = (
        "assert signal.getitimer(signal.ITIMER_PROF) == (0, 0)\n"
        "assert resource.getrlimit(resource.RLIMIT_CPU)[0] > 30\nprint(3)"
    )
    assert single.submit("a.py", program("py", body, "import resource, signal"))["verdict"] == "AC"


@pytest.mark.parametrize("name", ["SIGPROF", "SIGXCPU"])
def test_a_timers_signal_before_the_limit_is_no_tle(single, name):
    text = program("py", f"{spin(0.3)}\nos.kill(os.getpid(), {getattr(signal, name):d})")
    assert single.submit("a.py", text, "--time-limit", 0.5, "--cold")["verdict"] == "RE"


def test_a_run_that_cannot_be_seen_is_not_idle(single):
    broken_ps = with_mounts("--ro-bind", shutil.which("false"), os.path.realpath("/bin/ps"))
    text = program("py", "time.sleep(1)\nprint(3)")
    result = single.submit("a.py", text, "--time-limit", 0.2, env=PORTABLE, prefix=broken_ps)
    assert result["verdict"] == "AC"


@pytest.mark.slow
def test_waiting_for_the_interactors_launcher_is_not_idleness(space):
    slow_host = patched(
        "from judge.execution.worker import Worker; launch = Worker._launch; "
        """late = ('/bin/sh', '-c', 'sleep 1.8; exec "$@"', 'sh'); """
        "Worker._launch = lambda worker, kind: launch(worker, "
        "kind._replace(interpreter=late + kind.interpreter) if kind.lane else kind)"
    )
    talk = "print(1, 2, flush=True)\nexit(input() != '3')"
    space.problem("sum", {"1": ("", "")}, interactor_py=talk)
    assert space.submit("a.py", SUM, "--time-limit", 0.8, prefix=slow_host)["verdict"] == "AC"


@pytest.mark.slow
@pytest.mark.parametrize("fork", ["", "if os.fork(): os.wait(); exit()"], ids=["itself", "child"])
def test_a_loop_deaf_to_timers_is_stopped_without_proc(single, fork):
    deaf = "for each in (signal.SIGPROF, signal.SIGXCPU): signal.signal(each, signal.SIG_IGN)"
    text = program("py", f"{deaf}\n{fork}\n{spin(10)}", "import signal")
    [case] = single.submit("a.py", text, "--time-limit", 0.3, env=PORTABLE)["cases"]
    assert case["verdict"] == "TLE" and 300 < case["cpu_ms"] < 1500


@pytest.mark.parametrize(
    ("clock", "seconds"), [(b"0:00.45", 0.45), (b"61:02.50", 3662.5), (b"1-01:00:02", 90002)]
)
def test_cpu_time_from_ps_is_never_overstated(clock, seconds):
    from judge.execution.launcher.system import _least_seconds

    assert seconds - 0.01 < _least_seconds(clock) < seconds


def test_a_python_that_cannot_spawn_into_a_session_works(single):
    assert single.submit("a.py", SUM, prefix=patched("os.posix_spawn = None"))["verdict"] == "AC"


@WARM_AND_COLD
def test_signals_that_the_judge_ignores_or_blocks_reach_a_run(single, start):
    deafen = "import signal as s; s.signal(2, s.SIG_IGN); s.pthread_sigmask(s.SIG_BLOCK, [15, 17])"
    body = "assert s.getsignal(2) != s.SIG_IGN and not s.pthread_sigmask(s.SIG_BLOCK, [])\nprint(3)"
    text = program("py", body, "import signal as s")
    assert single.submit("a.py", text, *start, prefix=patched(deafen))["verdict"] == "AC"


@pytest.mark.parametrize(
    ("machine", "kilobytes"),
    [
        ("import resource as r; r.setrlimit(r.RLIMIT_STACK, (8 << 20, 32 << 20))", 32 << 10),
        ("import judge.execution.limits as m; m.sys = type('', (), {'platform': 'darwin'})", 65520),
    ],
    ids=["hard-limit", "macos"],
)
def test_a_run_gets_all_the_stack_that_can_be_had(single, machine, kilobytes):
    text = "import resource\nprint(resource.getrlimit(resource.RLIMIT_STACK)[0] >> 10)"
    [case] = single.submit("a.py", text, prefix=patched(machine))["cases"]
    assert case["got"].strip() == str(kilobytes)


@WARM_AND_COLD
def test_user_packages_are_found_where_the_interpreter_keeps_them(single, start):
    home, python = single.root / "home", single.root / "python"
    options = ["--copies", "--without-pip", "--system-site-packages"]
    subprocess.run([sys.executable, "-m", "venv", *options, python], check=True)
    as_on_macos = (
        "import site, sys; real = sys.platform, sys._framework; "
        "sys.platform, sys._framework = 'darwin', 'Python'; site.getusersitepackages(); "
        "sys.platform, sys._framework = real"
    )
    version = sysconfig.get_python_version()
    single.write(python / f"lib/python{version}/site-packages/macos.pth", as_on_macos)
    single.write(home / f"Library/Python/{version}/lib/python/site-packages/mine.py", "three = 3")
    env = first_on_path(python / "bin") | {"HOME": str(home), "PYTHONUSERBASE": ""}
    result = single.submit("a.py", "import mine\nprint(mine.three)", *start, env=env)
    assert result["verdict"] == "AC"


@pytest.mark.parametrize(
    "flags", [(), ("--cold",), ("--sandbox",)], ids=["warm", "cold", "sandbox"]
)
@pytest.mark.parametrize("module", ["mine", "random", "select"])
def test_pythonpath_is_searched_before_the_standard_library(single, module, flags):
    if "--sandbox" in flags:
        need_bubblewrap()
    single.write(f"../library/{module}.py", "three = 3")
    # Debian builds `select` into the interpreter, where nothing can replace it.
    shown = "3" if module in sys.builtin_module_names else f"{module}.three"
    text = f"import {module}\nprint({shown})"
    late = patched("os.environ['PYTHONPATH'] = '../library'")  # The judge keeps its own modules.
    result = single.submit("a.py", text, *flags, prefix=late)
    assert (result["verdict"], result["notices"]) == ("AC", [])


@pytest.mark.parametrize(
    ("variable", "extension"),
    [("CPATH", "c"), ("C_INCLUDE_PATH", "c"), ("CPLUS_INCLUDE_PATH", "cpp")],
)
def test_include_paths_reach_the_compiler(single, variable, extension):
    need_bubblewrap()
    single.write(f"../library/{variable}.h", "#define THREE 3")
    text = program(extension, 'printf("%d", THREE);', f"#include <{variable}.h>")
    result = single.submit(f"a.{extension}", text, "--sandbox", env={variable: "../library"})
    assert result["verdict"] == "AC"


@pytest.mark.parametrize("entry", ["", ".", "..", "problems/sum/cases", "../link", "/", "/tmp"])
def test_a_search_path_shows_the_sandbox_no_answer(single, entry):
    need_bubblewrap()
    cases, link = single.root / "problems/sum/cases", single.root.parent / "link"
    link.symlink_to(cases)
    answers = [str(folder / "1.out") for folder in (cases, link)]
    text = program("py", f"print(3 + any(map(os.path.exists, {answers})))")
    result = single.submit("a.py", text, "--sandbox", env={"PYTHONPATH": f"{entry}:/absent"})
    assert result["verdict"] == "AC"


@pytest.mark.parametrize(
    ("complaint", "is_apparmor"),
    [
        ("setting up uid map: Permission denied", True),
        ("loopback: Failed RTM_NEWADDR: Operation not permitted", True),
        ("Creating new namespace failed: No space left on device", False),
    ],
)
def test_bubblewrap_blocked_by_apparmor_gets_the_fix(single, complaint, is_apparmor):
    bwrap = script(single, "../bin/bwrap", f"echo 'bwrap: {complaint}' >&2; exit 1")
    single.write("class/ann/sum.py", SUM)
    message = single.refusal("grade", "class", env=first_on_path(bwrap.parent))
    assert complaint in message
    assert (f"profile bwrap {bwrap.resolve()} " in message) == is_apparmor


@pytest.mark.parametrize("has_newer", [True, False])
def test_make_looks_past_an_old_python(space, has_newer):
    need("make")
    for name in ("Makefile", "judge/commands.mk", "pyproject.toml"):
        space.write(name, (ROOT / name).read_text())
    tools = script(space, "bin/python3", "exit 1").parent
    (tools / "echo").symlink_to(shutil.which("echo"))
    if has_newer:
        script(space, "bin/python3.12", '[ "$1" = -c ] || { echo "3.12 got $*" >&2; exit 1; }')
    done = subprocess.run(
        [shutil.which("make")], cwd=space.root, env={"PATH": tools}, capture_output=True, text=True
    )
    assert ("3.12 got -m venv" if has_newer else "brew install python") in done.stderr
