import itertools
import json
import os
import signal
import sys
import tempfile
from pathlib import Path

import pytest
import quick_javac
from fork_server import ForkServer
from harness import Space
from hypothesis import HealthCheck, settings

os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Every start would compile the judge again.
os.environ.pop("MAKE_FILE", None)  # Under `make test`, every suggestion would be spelled for Make.
# `nohup` and a script's `&` ignore these signals, and so would the judges that tests send them to.
signal.signal(signal.SIGHUP, signal.SIG_DFL)
signal.signal(signal.SIGINT, signal.default_int_handler)
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


def pytest_xdist_auto_num_workers():
    """One more than the cores, since some tests mostly wait."""
    return os.cpu_count() + 1


def pytest_xdist_setupnodes(config):
    """Only a run of many tests repays the second that this takes."""
    folder = tempfile.TemporaryDirectory(prefix="javac-")
    config.add_cleanup(folder.cleanup)
    quick_javac.install(Path(folder.name))
    os.environ["PATH"] = f"{folder.name}/bin{os.pathsep}{os.environ['PATH']}"


@pytest.fixture(scope="session", autouse=True)
def shared_cache(tmp_path_factory):
    """One cache for all of pytest's workers, and never the user's own."""
    base = tmp_path_factory.getbasetemp()
    root = base.parent if os.environ.get("PYTEST_XDIST_WORKER") else base
    os.environ["JUDGE_CACHE_DIR"] = str(root / "cache")
    os.environ["JUDGE_NO_PCH"] = "1"  # It would outlive the test that set it off.
    # Solutions run under the Python that is being tested, with no shim or site hook to wait for.
    os.environ["PATH"] = os.path.dirname(sys.executable) + os.pathsep + os.environ["PATH"]
    return root / "cache"


@pytest.fixture(scope="session")
def servers(shared_cache):
    """Two take turns, so that runs in a row hash strings differently, as new processes do."""
    pair = ForkServer(), ForkServer()
    yield itertools.cycle(pair)
    for server in pair:
        server.close()


@pytest.fixture
def space(tmp_path, servers):
    """An empty workspace."""
    return Space(tmp_path, servers)


@pytest.fixture
def adder(space):
    """A workspace with the problem `sum`: add two numbers."""
    space.problem("sum", {"sample-1": ("1 2\n", "3\n"), "2": ("20 22\n", "42\n")})
    return space


@pytest.fixture
def bundled(space):
    """A workspace with a copy of the bundled problems that have a folder in solutions/."""
    space.copy_bundled("marbles", "marble-path", "block", "carts", "treasure")
    return space


@pytest.fixture
def quick_builds(space):
    """For LeetCode's C++, whose optimiser and whole library would take most of a test's time."""
    used = ("set", "string", "utility", "vector")
    header = space.write("slim/bits/stdc++.h", "".join(f"#include <{each}>\n" for each in used))
    build = ["{cxx}", "{sources}", "-o", "Main", "-std=gnu++17", f"-I{header.parents[1]}"]
    space.write("languages.yaml", json.dumps({"languages": {"cpp": {"build": build}}}))


@pytest.fixture
def single(space):
    """The problem `sum` with one case, whose answer is 3."""
    space.problem("sum", {"1": ("1 2\n", "3\n")}, "limits: {time: 10, memory: 256, output: 1}")
    return space
