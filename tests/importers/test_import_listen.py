"""`judge import --listen`. Posts go only to the port that the test's own listener printed."""

import contextlib
import http.client
import json
import re
import signal
import socket

import pytest
from harness import SUM, wait_until

EXTENSION = {"Content-Type": "application/json", "Origin": "chrome-extension://abcdefgh"}


def task(name, contest=1):
    tests = [{"input": "1 2\n", "output": "3\n"}]
    fields = {"name": name, "url": f"https://judge.example/{contest}/{name}", "tests": tests}
    return json.dumps(fields | {"timeLimit": 1000, "memoryLimit": 256, "batch": {"size": 3}})


class Listening:
    def __init__(self, space, process):
        self.space, self.process = space, process
        self.port = int(re.search(r"127\.0\.0\.1:(\d+)", process.stdout.readline())[1])

    def request(self, body, headers=EXTENSION, method="POST"):
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port, 20)) as link:
            link.request(method, "/", body, {"Host": f"localhost:{self.port}"} | headers)
            return link.getresponse().status

    def stop_after(self, problem_id):
        """Returns stderr."""
        wait_until((self.space.root / "problems" / problem_id).exists)
        self.process.send_signal(signal.SIGINT)
        _, stderr = self.process.communicate(timeout=20)
        assert self.process.returncode == 0 and "Traceback" not in stderr, stderr
        return stderr

    def problems(self):
        return sorted(path.name for path in (self.space.root / "problems").iterdir())


@pytest.fixture
def listener(adder):
    with adder.start("import", "--listen", "--port", "0") as process:
        try:
            yield Listening(adder, process)
        finally:
            process.kill()


def test_a_contest_arrives_whole_past_a_duplicate_and_a_namesake(listener):
    firefox = EXTENSION | {"Origin": "moz-extension://0a1b-2c3d"}
    assert listener.request(task("A")) == 202
    assert listener.request(task("B"), firefox) == 202
    assert listener.request(task("A")) == 202
    assert listener.request(task("C"), {"Content-Type": "application/json; charset=utf-8"}) == 202
    assert listener.request(task("A", contest=2)) == 202
    stderr = listener.stop_after("a-2")
    assert stderr == "judge: problems/a: holds this problem already, and was left as it is\n"
    assert listener.problems() == ["a", "a-2", "b", "c", "sum"]
    assert listener.space.submit("mine.py", SUM, problem="b")["verdict"] == "AC"


def test_pages_and_bad_posts_are_refused_and_the_listener_goes_on(listener):
    for status, changes in [
        (403, {"Origin": "https://page.example"}),
        (403, {"Origin": "http://localhost:8000"}),
        (403, {"Origin": "null"}),
        (403, {"Host": "localhost.page.example"}),
        (415, {"Content-Type": "text/plain"}),
        (411, {"Content-Length": "-1"}),
        (413, {"Content-Length": str(1 << 30)}),
    ]:
        assert listener.request("", EXTENSION | changes) == status
    assert listener.request(None, method="OPTIONS") == 501
    for body in ("", "[1]", b"\xff", '{"name": 1}', '{"x": ' + "[" * 100_000):
        assert listener.request(body) == 400
    assert listener.request(task("Good")) == 202
    stderr = listener.stop_after("good")
    assert stderr.count("a post was refused") == 12
    assert "it came from the web page 'https://page.example'" in stderr
    assert listener.problems() == ["good", "sum"]


@pytest.mark.slow
def test_a_stalled_sender_blocks_nobody_and_is_dropped(listener):
    with socket.create_connection(("127.0.0.1", listener.port), timeout=20) as stalled:
        stalled.sendall(
            b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json\r\n"
            b"Content-Length: 100\r\n\r\n{"
        )
        assert listener.request(task("Good")) == 202
        assert stalled.recv(100) == b""
    listener.stop_after("good")


def test_a_port_in_use_is_one_sentence(listener):
    stderr = listener.space.refusal("import", "--listen", "--port", listener.port)
    assert f"cannot listen on port {listener.port}: address already in use" in stderr
