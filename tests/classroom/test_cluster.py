"""`grade --cluster` on a real scheduler and two workers, on loopback."""

import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

import pytest
from class_folders import TRUE_SCOREBOARD, hand_in, scores
from harness import SUM, need, need_bubblewrap, program, wait_until

pytestmark = pytest.mark.xdist_group("cluster")
DASK = [sys.executable, "-m", "dask"]
LOOPBACK = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]


class Machines:
    def __init__(self, folder):
        self.folder, self.processes = folder, {}
        file = folder / "scheduler.json"
        self._start("scheduler", [*DASK, "scheduler", "--port", "0", "--scheduler-file", file])
        wait_until(lambda: file.exists() and file.read_text().endswith("}"))
        self.address = json.loads(file.read_text())["address"]

    def add_worker(self, name, **env):
        worker = [*DASK, "worker", self.address, "--name", name, "--nthreads", "1", "--no-nanny"]
        self._start(name, worker, **env)

    def wait_for(self, *names):
        logs = [self.folder / name / "log" for name in names]
        wait_until(lambda: all("Registered to" in log.read_text() for log in logs), 60)

    def runs_of(self, name):
        return list((self.folder / name).glob("judge-*"))

    def end(self, name):
        process = self.processes.pop(name)
        process.kill()
        process.wait()

    def _start(self, name, argv, **env):
        own = self.folder / name
        own.mkdir(exist_ok=True)
        env = os.environ | {"TMPDIR": str(own), "JUDGE_CACHE_DIR": str(own / "cache")} | env
        with open(own / "log", "w") as log:
            self.processes[name] = subprocess.Popen(
                [*argv, *LOOPBACK], cwd=own, env=env, stdout=log, stderr=log
            )


@pytest.fixture(scope="module")
def cluster(tmp_path_factory):
    """The worker `bare` has Python and bubblewrap, and no compiler."""
    need_bubblewrap()
    machines = Machines(tmp_path_factory.mktemp("cluster"))
    try:
        tools = machines.folder / "bin"
        tools.mkdir()
        (tools / "bwrap").symlink_to(shutil.which("bwrap"))
        machines.add_worker("full")
        machines.add_worker("bare", PATH=f"{Path(sys.executable).parent}:{tools}")
        machines.wait_for("full", "bare")
        yield machines
    finally:
        for name in list(machines.processes):
            machines.end(name)


@pytest.mark.slow
def test_the_cluster_gives_the_true_scoreboard(space, cluster):
    """The client names its files by relative paths, which mean nothing in a worker's folder."""
    hand_in(space)
    report = space.json("grade", "class", "--cluster", cluster.address, status=0)
    assert scores(report) == TRUE_SCOREBOARD
    assert {each["worker"] for each in report["results"]} == {"full", "bare"}
    wait_until(lambda: not cluster.runs_of("full") and not cluster.runs_of("bare"))


def test_a_worker_that_lacks_a_compiler_is_named_and_spared(adder, cluster):
    need("gcc")
    for person in range(4):
        adder.write(f"class/{person}/sum.c", program("c", 'puts("3");'))
    adder.write("languages.yaml", "languages: {rare: {extensions: [.rare], run: no-such-tool}}")
    adder.write("class/rare/sum.rare", "")
    done = adder.judge("grade", "class", "--cluster", cluster.address, "--format", "json", status=0)
    *built, rare = json.loads(done.stdout)["results"]
    assert {(each["verdict"], each["worker"]) for each in built} == {("WA", "full")}
    assert "on the worker bare, C cannot run here, as gcc was not found" in done.stderr
    assert rare["verdict"] == "SKIP" and "no-such-tool was not found" in rare["message"]


@pytest.mark.slow
def test_a_killed_worker_loses_and_repeats_nothing(adder, cluster):
    cluster.add_worker("doomed")
    for person in range(12):
        text = SUM if person % 2 else "print(3)"
        adder.write(f"class/{person}/sum.py", f"import time; time.sleep(0.2)\n{text}")
    cluster.wait_for("doomed")
    with adder.start("grade", "class", "--cluster", cluster.address, "--format", "json") as run:
        wait_until(lambda: any((cluster.folder / "doomed").glob("judge-*/0/solution.out")))
        cluster.end("doomed")
        stdout, stderr = run.communicate(timeout=100)
    assert run.returncode == 0 and "the worker doomed has gone" in stderr
    wanted = {(str(person), "sum"): "AC" if person % 2 else "WA" for person in range(12)}
    assert scores(json.loads(stdout)) == wanted
    wait_until(lambda: not cluster.runs_of("doomed"))


@pytest.mark.slow
def test_the_only_worker_with_a_compiler_is_waited_for(adder, cluster):
    need("gcc")
    for person in range(6):
        adder.write(f"class/{person}/sum.c", program("c", f'usleep(200000); puts("{person}");'))
    with adder.start("grade", "class", "--cluster", cluster.address, "--format", "json") as run:
        wait_until(lambda: any((cluster.folder / "full").glob("judge-*/0/solution.out")))
        cluster.end("full")
        assert any("waiting for a worker with c" in line for line in run.stderr)
        cluster.add_worker("full")
        stdout, _ = run.communicate(timeout=100)
    assert scores(json.loads(stdout)) == {(str(person), "sum"): "WA" for person in range(6)}


@pytest.mark.slow
def test_an_unreachable_scheduler_is_one_sentence(adder):
    adder.write("class/ann/sum.py", SUM)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{deaf.getsockname()[1]}"
        [line] = adder.refusal("grade", "class", "--cluster", address).splitlines()
    assert f"the scheduler at {address} cannot be reached" in line
