import json
import signal
import threading

import pytest
from harness import SUM


@pytest.mark.slow
def test_every_kind_of_save_is_judged_with_the_last_failure_first(adder):
    adder.write("mine.py", "print(3)\n")
    with adder.start("run", "mine.py", "-p", "sum", "--watch", "--format", "json") as judge:
        deadline = threading.Timer(90, judge.kill)
        deadline.start()

        def next_round():
            [result] = json.loads(judge.stdout.readline())["results"]
            return [(case["name"], case["verdict"]) for case in result["cases"]]

        def hear(words):
            assert any(words in line for line in judge.stderr)

        def save(name, text):
            (adder.root / name).parent.mkdir(parents=True, exist_ok=True)
            adder.write(".saving", text).replace(adder.root / name)

        try:
            assert next_round() == [("sample-1", "AC"), ("2", "WA")]
            save("helper.py", SUM)
            save("mine.py", "import helper\n")
            assert next_round() == [("2", "AC"), ("sample-1", "AC")]
            hear("the last failure, 2, now gets AC")

            (adder.root / "mine.py").rename(adder.root / "mine.py~")
            hear("there is no such file")
            save("mine.py", "import helper\n")
            assert next_round() == [("sample-1", "AC"), ("2", "AC")]

            save("helper.py", "print(42)\n")
            assert next_round() == [("sample-1", "WA"), ("2", "AC")]
            save("testcases/sum/new.in", "1 1\n")
            assert next_round()[-1] == ("added/new", "SKIP")
            save("problems/sum/problem.yaml", "titel: Sum\n")
            hear("unknown key 'titel'")

            judge.send_signal(signal.SIGINT)
            assert judge.wait(20) == 130
            assert "Traceback" not in judge.stderr.read()
        finally:
            deadline.cancel()
            judge.kill()
    assert list(adder.temp.iterdir()) == []


def test_wrong_usage_does_not_wait(adder):
    assert "no such file" in adder.refusal("run", "gone.py", "-p", "sum", "--watch")
