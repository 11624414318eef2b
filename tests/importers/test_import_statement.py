"""Any text as the statement of a problem whose cases are files, as SWEA's are."""

import shutil

import pytest

PAGE = """7001. 상자의 무게
시간 : 10개 테스트케이스를 합쳐서 C++의 경우 1초 / Java의 경우 2초 / Python의 경우 4초
메모리 : 힙, 정적 메모리 합쳐서 256MB 이내, 스택 메모리 1MB 이내

상자 N개의 무게를 모두 더하라.

[입력]
첫 줄에 테스트 케이스의 개수 T가 주어진다. (1 ≤ T ≤ 50)
각 테스트 케이스의 첫 줄에 N이 주어지고, 다음 줄에 N개의 무게 w가 주어진다.
(1 ≤ N ≤ 20, 1 ≤ w ≤ 90)

[출력]
각 줄에 "#T"를 출력한 뒤, 합을 출력한다.

입력
3
2
...
sample_input.txt
출력
#1 3
...
sample_output.txt
"""
GIVEN, ANSWER = "3\n2\n1 2\n3\n4 5 6\n4\n7 1 1 1\n", "#1 3\n#2 15\n#3 10\n"
CODE = """for tc in range(1, int(input()) + 1):
    input()
    print(f"#{tc}", sum(map(int, input().split()[:%d])))
"""
FILES = ["cases/sample.in", "cases/sample.out", "problem.yaml", "statement.md"]


@pytest.fixture
def saved(adder):
    adder.write("boxes/sample_input.txt", GIVEN.replace("\n", "\r\n"))
    adder.write("boxes/sample_output.txt", ANSWER.replace("\n", "\r\n"))
    adder.write("boxes/input.txt", GIVEN.rstrip())
    return adder


def assert_whole(space):
    assert space.files("problems/boxes") == FILES
    assert "상자 N개의 무게" in space.judge("show", "boxes", status=0).stdout
    result = space.submit("a.py", CODE % 20, problem="boxes", status=0)
    assert result["limits"] == {"time": 4, "memory": 256}
    [case] = space.submit("a.py", CODE % 2, "--quick", problem="boxes", status=1)["cases"]
    assert (case["test"]["number"], case["test"]["input"]) == (2, "3\n4 5 6\n")


def test_a_pasted_page_takes_its_cases_from_a_folder(saved):
    assert "--cases DIR" in saved.refusal("import", "-", stdin=PAGE)
    made = saved.judge("import", "-", "--cases", "boxes", stdin=PAGE, status=0).stdout
    assert ": 1 case." in made and "1 <= N <= 20\n" in made
    assert_whole(saved)


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("README.md", PAGE.encode()),
        ("7001.TXT", PAGE.replace("\n", "\r\n").encode("cp949")),
        ("page.html", "".join(f"<p>{line}</p>" for line in PAGE.splitlines()).encode("utf-16")),
    ],
    ids=["markdown", "notepad", "html"],
)
def test_a_text_beside_the_cases_is_the_statement(saved, name, content):
    saved.write(f"boxes/{name}", content)
    saved.write("boxes/my output (2).txt", "#1 0\n")
    assert f"from {name} and plain cases" in saved.judge("import", "boxes", status=0).stdout
    assert_whole(saved)


def test_a_statement_can_follow_its_cases_but_replaces_none(saved):
    saved.judge("import", "boxes", status=0)
    saved.judge("import", "-", "--id", "boxes", stdin=PAGE, status=0)
    assert_whole(saved)
    assert "statement.md: exists" in saved.refusal("import", "-", "--id", "boxes", stdin="Another")
    assert "Another" not in saved.read("problems/boxes/statement.md")


def test_of_several_texts_only_one_that_is_named_so_is_taken(saved):
    saved.write("boxes/ideas.txt", "Add them.")
    saved.write("boxes/todo.txt", "Sleep.")
    assert "no statement was taken" in saved.judge("import", "boxes", "--id", "b").stdout
    saved.write("boxes/문제.txt", PAGE)
    saved.judge("import", "boxes", status=0)
    assert_whole(saved)


def test_a_stated_tolerance_is_kept_and_a_zip_will_do(saved):
    shutil.make_archive(saved.root / "boxes", "zip", saved.root / "boxes")
    text = "Add them. An absolute error of at most 0.01 is accepted."
    saved.judge("import", "-", "--cases", "boxes.zip", stdin=text, status=0)
    assert saved.files("problems/boxes") == FILES
    saved.submit("a.py", "print('#1 3.001\\n#2 15\\n#3 10')", problem="boxes", status=0)


@pytest.mark.parametrize(
    "text", ["Add.\nSample Input 1\n3\n...\nSample Output 1\n#1 3\n...\n", "n\tresult\n1\t2\n"]
)
def test_only_the_files_are_cases_whatever_the_text_looks_like(saved, text):
    saved.judge("import", "-", "--cases", "boxes", stdin=text, status=0)
    assert saved.files("problems/boxes") == FILES
    saved.submit("a.py", CODE % 20, problem="boxes", status=0)


def test_input_txt_is_a_case_unless_it_is_a_copy(saved):
    def names():
        saved.write("a.py", CODE % 20)
        return [case["name"] for case in saved.results("a.py", "--cases", "boxes")[0]["cases"]]

    assert names() == ["sample"]
    saved.write("boxes/output.txt", ANSWER)
    assert names() == ["sample"]
    saved.write("boxes/output.txt", "#1 0\n")
    assert names() == ["sample", "input"]
    (saved.root / "boxes/output.txt").unlink()
    saved.write("boxes/input.txt", "1\n1\n5\n")
    assert names() == ["sample", "input"]


@pytest.mark.parametrize(
    ("arguments", "text", "words"),
    [
        ("- --cases nowhere", PAGE, "nowhere: there is no such folder"),
        ("- --cases boxes/input.txt", PAGE, "is no folder or zip"),
        ("- --cases notes", PAGE, "notes: holds no cases"),
        ("- --cases boxes", " \n", "stdin: is empty"),
        ("boxes --cases boxes", "", "--cases goes only with a text"),
    ],
    ids=range(5),
)
def test_a_bad_import_writes_nothing(saved, arguments, text, words):
    saved.write("notes/a.txt", "none")
    before = saved.files()
    assert words in saved.refusal("import", *arguments.split(), stdin=text)
    assert saved.files() == before
