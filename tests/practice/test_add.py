import pytest
from harness import SUM, verdicts

VALIDATOR = "import sys\nif len(input().split()) != 2:\n    sys.exit('two numbers are needed')\n"


@pytest.fixture
def checked(adder):
    adder.write("problems/sum/validator.py", VALIDATOR)
    adder.write("solutions/sum/reference.py", SUM)
    return adder


def test_reference_supplies_the_answer_and_the_case_is_judged(checked):
    checked.judge("add", "sum", "big", "--hint", "large numbers", stdin="70 80\r\n", status=0)
    saved = [checked.read(f"testcases/sum/big.{end}") for end in ("in", "out", "hint")]
    assert saved == ["70 80\n", "150\n", "large numbers\n"]
    assert verdicts(checked.results()[0])["added/big"] == "AC"


def test_reference_confirms_a_negative_answer(checked):
    done = checked.judge("add", "sum", "low", "--answer", "-1", stdin="-3 2", status=0)
    assert "confirmed by the reference" in done.stdout


@pytest.mark.parametrize(
    ("arguments", "given", "cause"),
    [
        (["x"], "1 2 3", "two numbers are needed"),
        (["x", "--force"], "1 2 3", "two numbers are needed"),
        (["x", "--answer", "4"], "1 2", "yours:\n  4\nthe reference's:\n  3"),
        (["../x"], "1 2", "would leave its folder"),
        (["/x", "--force"], "1 2", "would leave its folder"),
        ([".x"], "1 2", "not usable"),
        (["x"], "", "stdin is empty"),
        (["x", "--input", "gone.txt"], "", "gone.txt: cannot be read"),
    ],
)
def test_refusal_writes_nothing(checked, arguments, given, cause):
    before = checked.files()
    assert cause in checked.refusal("add", "sum", *arguments, stdin=given)
    assert checked.files() == before


def test_without_a_reference_an_answer_is_needed(adder):
    assert "--answer" in adder.refusal("add", "sum", "x", stdin="1 1")
    adder.write("answer.txt", "2")
    adder.judge("add", "sum", "x", "--answer-file", "answer.txt", stdin="1 1", status=0)
    assert adder.read("testcases/sum/x.out") == "2\n"


def test_force_overrides_a_taken_name_and_a_disagreement(checked):
    for name in ("X.in", "X.ans", "X.hint"):
        checked.write(f"testcases/sum/{name}", "1 1")
    assert "is taken" in checked.refusal("add", "sum", "x", stdin="2 2")
    checked.judge("add", "sum", "x", "--answer", "5", "--force", stdin="2 2", status=0)
    assert checked.files("testcases/sum") == ["x.in", "x.out"]
    assert checked.read("testcases/sum/x.out") == "5\n"


def test_files_dropped_by_hand_are_validated_and_answered(checked):
    checked.write("testcases/sum/bare.in", "4 4")
    [result] = checked.results(status=0)
    assert "the reference supplied the answer" in result["notices"][0]
    checked.write("testcases/sum/broken.in", "4")
    [result] = checked.results(status=2)
    assert result["verdict"] == "JE"
    assert result["message"] == "testcases/sum/broken.in is invalid: two numbers are needed"


def test_a_case_with_no_answer_never_passes(space):
    space.problem("sum", {"1": ("1 2", None)})
    assert space.submit("a.py", SUM, status=2)["verdict"] == "SKIP"


def test_call_style_input_is_saved_as_json(space):
    space.problem("both", {}, "function: {}", reference_py="def solution(a, b): return [a, b]")
    space.judge("add", "both", "x", stdin="[\n 'a',\n 'b'\n]\nTrue\n", status=0)
    assert space.read("testcases/both/x.in") == '["a", "b"]\ntrue\n'
    assert space.read("testcases/both/x.out") == '[["a", "b"], true]\n'


def test_verify_passes_a_sound_problem(checked):
    checked.write("solutions/sum/wrong_answer/a.py", "print(3)")
    assert "2/2" in checked.judge("verify", status=0).stdout


@pytest.mark.parametrize(
    ("name", "text", "fault"),
    [
        ("problems/sum/cases/2.in", "1", "2.in is invalid: two numbers are needed"),
        ("problems/sum/cases/2.out", "41", "the reference gets WA on 2"),
        ("solutions/sum/wrong_answer/a.py", SUM, "a.py should get WA, but gets AC"),
        ("solutions/sum/b.py", "print(3)", "b.py gets WA on 2"),
        ("solutions/sum/c.py", "print(", "c.py got CE"),
    ],
)
def test_verify_finds_a_fault(checked, name, text, fault):
    checked.write(name, text)
    assert fault in checked.judge("verify", "sum", status=1).stdout
