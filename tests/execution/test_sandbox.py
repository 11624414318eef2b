"""Each promise of the sandbox, tried on files and a server that the test sets up."""

import shutil
import socket
import sys
from pathlib import Path

import pytest
from harness import SUM, need_bubblewrap, program, verdicts


@pytest.fixture(autouse=True)
def bubblewrap():
    need_bubblewrap()


def succeeding(statement):
    """Prints the right answer only if the statement goes through."""
    return program("py", f"{statement}\nprint(3)")


def verdicts_open_and_confined(space, name, text, **settings):
    return [space.submit(name, text, *flag, **settings)["verdict"] for flag in ((), ["--sandbox"])]


@pytest.mark.parametrize(
    ("extension", "body"),
    [("py", "print(3)"), ("cpp", 'puts("3");'), ("js", "console.log(3)"),
     ("java", "System.out.println(3);")],
)  # fmt: skip
def test_a_right_solution_still_passes(single, extension, body):
    assert single.submit(f"a.{extension}", program(extension, body), "--sandbox")["verdict"] == "AC"


def test_there_is_no_network(single):
    with socket.create_server(("127.0.0.1", 0)) as server:
        text = succeeding(f"import socket; socket.create_connection({server.getsockname()})")
        assert verdicts_open_and_confined(single, "a.py", text) == ["AC", "RE"]


@pytest.mark.slow
@pytest.mark.parametrize("name", ["problems/sum/cases/1.out", "../home/diary", "beside.txt"])
def test_no_answer_or_private_file_can_be_read(single, name):
    path = single.write(name, "3\n").resolve()
    home = {"HOME": str(single.root.parent / "home")}
    text = f"print(open({str(path)!r}).read())"
    assert verdicts_open_and_confined(single, "a.py", text, env=home) == ["AC", "RE"]


@pytest.mark.parametrize("path", ["{root}/problems/sum/cases/1.out", "problems/sum/cases/1.out"])
def test_a_build_cannot_include_an_answer(single, path):
    body = f'printf("%d",\n#include "{path.format(root=single.root)}"\n);'
    assert verdicts_open_and_confined(single, "a.c", program("c", body)) == ["AC", "CE"]


def test_only_the_scratch_folder_can_be_written(single):
    places = [single.root / "mark", "/mark", "/judge/mark", "/dev/mark"]
    text = program(
        "py",
        f"for place in {list(map(str, places))} + [__file__]:\n"
        "    try: open(place, 'a')\n"
        "    except OSError: continue\n"
        "    sys.exit(place)\n"
        "open('own', 'w').write('3'); print(open('own').read())",
    )
    result = single.submit("a.py", text, "--sandbox")
    assert result["verdict"] == "AC", result
    assert not places[0].exists()


@pytest.mark.parametrize(
    "body",
    [
        "for n in range(600): open(str(n), 'wb').write(bytes(1 << 19))",
        "for n in range(12_000): open(f'/dev/shm/{n}', 'w')",
    ],
)
def test_the_scratch_folder_is_bounded(single, body):
    result = single.submit("a.py", succeeding(body), "--sandbox")
    assert result["verdict"] == "OLE" and "256 MB or 10,000 files" in result["message"]


def test_a_run_leaves_nothing_for_the_next(adder):
    text = program(
        "py",
        "places = ['mark', '/tmp/mark', '/dev/shm/mark']\n"
        "assert not any(map(os.path.exists, places))\n"
        "assert len([name for name in os.listdir('/proc') if name.isdigit()]) == 2\n"
        "for place in places: os.mkdir(place, 0)\n"
        "if os.fork() == 0:\n    os.setsid(); time.sleep(5); os._exit(0)\n" + SUM,
    )
    assert set(verdicts(adder.submit("a.py", text, "--sandbox", "-j", 1)).values()) == {"AC"}
    assert list(adder.temp.iterdir()) == []


def test_a_solution_cannot_end_its_launcher(adder):
    text = program("py", "os.kill(os.getppid(), 9)\n" + SUM)
    assert adder.submit("a.py", text, "--sandbox", "-j", 1)["verdict"] == "AC"


def test_a_toolchain_under_the_home_works_and_shows_nothing_else(single):
    home = single.root.parent / "home"
    secret = single.write("../home/secret", "")
    single.write("../home/.tools/shell/share/answer", "3\n")
    shell = single.write("../home/.tools/shell/bin/sh", Path(shutil.which("sh")).read_bytes())
    shell.chmod(0o755)
    entry = "{extensions: [.sh], tools: {sh: [~/.tools/shell/bin/sh]}, run: '{sh} {folder}/{main}'}"
    single.write("languages.yaml", f"languages:\n  shell: {entry}")
    text = f"test -e '{secret}' || cat '{home}/.tools/shell/share/answer'"
    assert verdicts_open_and_confined(single, "a.sh", text, env={"HOME": str(home)}) == ["WA", "AC"]


@pytest.mark.slow
def test_limits_hold_inside(single):
    for text, verdict in (("while True: pass", "TLE"), ("x = b'x' * (400 << 20)", "MLE")):
        limit = ["--time-limit", 0.2] if verdict == "TLE" else []
        assert single.submit("a.py", text, "--sandbox", *limit)["verdict"] == verdict


def test_stress_confines_the_solution(space):
    marker = space.write("marker", "")
    space.problem("sum", {}, reference_py=SUM, generator_py="print(1, 2)")
    space.write("a.py", succeeding(f"open({str(marker)!r})"))
    found = [space.json("stress", "a.py", "-p", "sum", "--rounds", 2, *flag)["verdict"]
             for flag in ((), ["--sandbox"])]  # fmt: skip
    assert found == [None, "RE"]


def test_without_bubblewrap_nothing_runs_unless_that_is_allowed(single):
    bare = {"PATH": str(Path(sys.executable).parent)}
    single.write("class/ann/sum.py", SUM)
    assert "apt install bubblewrap" in single.refusal("run", "class", "--sandbox", env=bare)
    assert "--no-sandbox" in single.refusal("grade", "class", env=bare)
    assert "PASS AC" in single.judge("grade", "class", "--no-sandbox", env=bare, status=0).stdout
