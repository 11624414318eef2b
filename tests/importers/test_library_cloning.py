"""A library from a git URL."""

import os
import signal
import subprocess

import pytest
from harness import is_alive, need, wait_until
from made_up_libraries import GREATEST, method, write_doocs


@pytest.fixture
def remote(space):
    """A workspace with a repository beside it, and a data folder that does not exist yet."""
    need("git")
    space.environment |= {"XDG_DATA_HOME": str(space.temp / "data"), "HOME": str(space.temp)}
    return space


def committed(space, folder):
    root = (space.root / folder).resolve()
    identity = "-c", "user.name=Test", "-c", "user.email=test@example.com"
    commit = *identity, "commit", "--allow-empty", "-qm", "One"
    for words in (("init", "-q"), ("add", "."), commit, commit):
        subprocess.run(["git", "-C", root, *words], check=True)
    return root.as_uri()


def test_a_url_is_cloned_shallowly_once_and_credited(remote):
    write_doocs(remote, 53, "Greatest Number", {"Solution.py": method(GREATEST)}, root="../an/own")
    url = committed(remote, "../an/own")
    assert "1 LeetCode problem" in " ".join(remote.judge("-C", ".", "import", url).stdout.split())
    [shallow] = remote.temp.rglob(".git/shallow")
    assert "cloned before" in remote.judge("import", url + "/", status=0).stderr
    assert remote.read("judge-library.yaml") == f"format: 1\ncheckout: {shallow.parents[1]}\n"
    remote.judge("show", "leetcode-53", status=0)
    assert f"library/an-own.py comes from an/own ({url})" in remote.read(
        "problems/leetcode-53/CREDITS.md"
    )


def test_a_failed_clone_says_why_and_leaves_nothing(remote):
    remote.write("../other/notes.txt", "nothing to judge")
    missing = (remote.root / "missing").as_uri()
    for url, env, cause in (
        (missing, {}, "does not appear to be a git repository"),
        (committed(remote, "../other"), {}, "holds no problems in a known layout"),
        (missing, {"PATH": str(remote.temp)}, "git is missing"),
        ("https://www.acmicpc.net/problem/1000", {"PATH": ""}, "copy the page's text"),
    ):
        assert cause in remote.refusal("-C", ".", "import", url, env=env)
        assert not remote.files() and not list(remote.temp.iterdir())


def test_a_clone_that_cannot_be_registered_is_not_kept(remote):
    write_doocs(remote, 53, "Greatest Number", {})
    remote.write("judge-library.yaml", "format: 2\ncheckout: x\n")
    assert "judge-library.yaml" in remote.refusal("import", committed(remote, "../doocs"))
    assert not list(remote.temp.iterdir())


def test_an_interrupted_clone_ends_git_and_leaves_nothing(remote):
    write_doocs(remote, 53, "Greatest Number", {})
    url, pid = committed(remote, "../doocs"), remote.root.parent / "pid"
    hook = remote.write("../hooks/post-checkout", f"#!/bin/sh\necho $$ > '{pid}'\nexec sleep 20\n")
    hook.chmod(0o755)
    settings = remote.write("../gitconfig", f"[core]\nhooksPath = {hook.parent.resolve()}\n")
    with remote.start("-C", ".", "import", url, env={"GIT_CONFIG_GLOBAL": str(settings)}) as judge:
        wait_until(lambda: pid.exists() and pid.read_text())
        os.kill(judge.pid, signal.SIGINT)
        assert "interrupted" in judge.communicate(timeout=10)[1] and judge.returncode == 130
    wait_until(lambda: not is_alive(int(pid.read_text())), 5)
    assert not remote.files() and not list(remote.temp.iterdir())
