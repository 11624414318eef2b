"""A folder per person → a scoreboard."""

import csv
import io
import os
import signal
import unicodedata

import pytest
from bs4 import BeautifulSoup
from class_folders import TRUE_SCOREBOARD, hand_in, scores
from harness import SUM, need_bubblewrap, wait_until
from markdown_it import MarkdownIt

AWKWARD_NAMES = ["=1+1", "@here", "<b>x", "a|b*c*", '김,"철수"', "\x1b[31m"]


@pytest.fixture(autouse=True)
def bubblewrap():
    need_bubblewrap()


@pytest.mark.slow
def test_right_wrong_looping_and_careless_solutions(space):
    hand_in(space)
    report = space.json("grade", "class", status=0)
    assert scores(report) == TRUE_SCOREBOARD
    assert [(row["person"], row["solved"]) for row in report["scoreboard"][:2]] == [
        ("김철수", 2),
        ("ann", 1),
    ]
    assert [each["solution"] for each in report["other_results"]] == ["class/ann/sum-first.py"]
    assert {each["worker"] for each in report["results"]} == {"local"}
    assert [each["path"] for each in report["unmatched"]] == ["class/ann/homework.py"]
    assert [each["problems"] for each in report["ambiguous"]] == [["double", "sum"]]
    assert list(space.temp.iterdir()) == []

    table = space.judge("grade", "class", status=0).stdout
    assert "class/ann/homework.py: its path names no problem" in table
    assert "FAIL WA 1/2" in table and "not judged again" in table


@pytest.mark.slow
def test_the_best_failure_is_the_one_that_passes_most(adder):
    for name, text in (("a", "("), ("b", "print(0)"), ("c", "print(3)"), ("d", "print(42)")):
        adder.write(f"class/ann/sum/{name}.py", text)
    assert [r["solution"] for r in adder.json("grade", "class")["results"]] == [
        "class/ann/sum/c.py"
    ]


@pytest.mark.slow
def test_nobody_reaches_another_persons_files(adder):
    right = adder.write("class/ann/sum.py", SUM)
    adder.write("class/reader/sum.py", f"exec(open({str(right)!r}).read())")
    adder.write("class/importer/sum.py", "import theirs")
    (adder.root / "class/importer/theirs.py").symlink_to(right)
    adder.write("class/linker/notes.md", "")
    (adder.root / "class/linker/sum.py").symlink_to(right)
    (adder.root / "class/linker/sum").symlink_to(right.parent)
    report = adder.json("grade", "class", status=0)
    assert [row["verdicts"]["sum"] for row in report["scoreboard"]] == ["AC", "RE", None, "RE"]
    assert len(report["unmatched"]) == 3


@pytest.mark.slow
def test_odd_files_cost_only_their_owner(adder):
    adder.write("class/big/sum.py", "#" * (5 << 20))
    adder.write("class/text/sum.txt", SUM)
    adder.write("class/zipped/all.zip", "")
    adder.write("class/ruby/sum.rb", "puts 3")
    adder.write("class/deep/" + "a/" * 80 + "sum.py", SUM)
    adder.write("class/" + unicodedata.normalize("NFD", "이영희") + "/SUM.PY", SUM.encode("utf-16"))
    adder.write(os.fsdecode("class/박민수/sum 풀이.py".encode("cp949")), SUM)
    adder.write("class/pipe/.DS_Store", "")
    os.mkfifo(adder.root / "class/pipe/sum.py")
    adder.write("class/#3 lee~/#1 sum.py", SUM)
    for name in ("pyvenv.cfg", "lib/other.py", "sum.py"):
        adder.write(f"class/venv/{name}", SUM)
    adder.write("class/sum.py", SUM)
    report = adder.json("grade", "class", status=0)
    wanted = {"big": "CE", "ruby": "SKIP", "이영희": "AC", "박민수": "AC"}
    wanted |= {"#3 lee~": "AC", "venv": "AC"}
    assert scores(report) == {(person, "sum"): verdict for person, verdict in wanted.items()}
    people = [each["person"] for each in report["unmatched"]]
    assert people == ["deep", "pipe", None, "text", "zipped"]


@pytest.mark.slow
def test_a_whole_workspace_counts_only_its_owners_work(adder):
    adder.write("class/ann/problems/sum/problem.yaml", "title: Sum")
    adder.write("class/ann/problems/sum/validator.py", "")
    adder.write("class/ann/solutions/sum/provided.txt", "reference.py")
    adder.write("class/ann/solutions/sum/reference.py", SUM)
    adder.write("class/ann/solutions/sum/wrong_answer/near.py", "print(3)")
    adder.write("class/ann/solutions/sum/mine.py", "print(0)")
    adder.judge("start", "sum", "--lang", "python", "-o", "class/ann/sum.py", status=0)
    report = adder.json("grade", "class", status=0)
    assert (scores(report), report["other_results"]) == ({("ann", "sum"): "WA"}, [])


@pytest.mark.slow
def test_names_stay_text_in_every_format(adder):
    for name in AWKWARD_NAMES:
        adder.write(f"class/{name}/sum.py", SUM)
    for file in ("board.csv", "board.html", "board.md", "board.txt"):
        adder.judge("grade", "class", "-o", file, status=0)
    shown = sorted(name.replace("\x1b", "\\x1b") for name in AWKWARD_NAMES)

    saved = (adder.root / "board.csv").read_bytes()
    assert saved.startswith(b"\xef\xbb\xbf") and saved.endswith(b"\r\n")
    header, *rows = csv.reader(io.StringIO(saved.decode("utf-8-sig")))
    assert header == ["person", "solved", "sum"] and rows[0][1:] == ["1", "AC"]
    assert {row[0] for row in rows} == {"'" * (name[0] in "=@") + name for name in shown}

    markdown = MarkdownIt().enable("table").render(adder.read("board.md"))
    for page in (adder.read("board.html"), markdown):
        cells = BeautifulSoup(page, "html.parser").select("tbody tr > :first-child")
        assert sorted(cell.text for cell in cells) == shown
    assert "\x1b" not in adder.read("board.txt")


@pytest.mark.slow
def test_an_interrupted_run_resumes(adder):
    for number in range(6):
        adder.write(f"class/{number}/sum.py", f"import time; time.sleep(0.15)\n{SUM}")
    with adder.start("grade", "class", "-j", 1) as run:
        wait_until(lambda: any(adder.root.glob(".judge/grades/entries/[0-9a-f]*")))
        run.send_signal(signal.SIGINT)
        assert run.wait(30) == 130
    assert list(adder.temp.iterdir()) == []
    results = adder.json("grade", "class", status=0)["results"]
    assert [result["verdict"] for result in results] == ["AC"] * 6
    assert results[0]["reused"] and not results[-1]["reused"]


@pytest.mark.slow
def test_only_unchanged_work_is_reused(adder):
    def graded(*arguments):
        [result] = adder.json("grade", "class", *arguments, status=0)["results"]
        return result["verdict"], result["reused"]

    adder.write("class/ann/sum.py", "import part")
    adder.write("class/ann/part.py", SUM)
    assert graded() == ("AC", False)
    adder.write("problems/sum/problem.yaml", "title: Sum\naliases: [1000]")
    assert graded() == ("AC", True)
    [moved] = adder.json("grade", ".", cwd=adder.root / "class")["results"]
    assert (moved["solution"], moved["reused"]) == ("ann/sum.py", True)
    for arguments in (["--fresh"], ["--time-limit", 3], ["--no-sandbox"]):
        assert graded(*arguments) == ("AC", False)
    adder.write("problems/sum/cases/2.out", "43\n")
    assert graded() == ("WA", False)
    adder.write("class/ann/part.py", "1 / 0")
    assert graded() == ("RE", False)


@pytest.mark.slow
def test_a_fault_of_the_problem_is_je_and_is_not_kept(adder):
    adder.write("problems/sum/checker.py", "1 / 0")
    adder.write("class/ann/sum.py", SUM)
    assert (
        "JE, the checker problems/sum/checker.py failed"
        in adder.judge("grade", "class", status=2).stdout
    )
    assert adder.files(".judge/grades") == []


def test_a_folder_with_nothing_to_judge_is_refused(adder):
    assert "no such folder" in adder.refusal("grade", "class")
    adder.write("class/sum.py", SUM)
    assert "each person needs one" in adder.refusal("grade", "class")
    adder.write("class/ann/other.py", SUM)
    done = adder.judge("grade", "class", status=2)
    assert "names no problem" in done.stdout and "nothing in class" in done.stderr


def test_cases_run_group_by_group_as_in_run(space):
    groups = "groups: {first: {points: 60, cases: [z]}, second: {points: 40}}"
    space.problem("sum", {"a": ("1 2", "3"), "z": ("2 2", "4")}, groups)
    space.write("class/ann/sum.py", SUM)
    [result] = space.json("grade", "class", "--no-sandbox")["results"]
    assert [case["name"] for case in result["cases"]] == ["z", "a"]
