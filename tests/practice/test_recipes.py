"""Large cases that are kept as recipes, and `generate --answers`, which completes them."""

import pytest
from harness import SUM, verdicts

GENERATOR = "import sys\nprint(*[sys.argv[1]] * 200 * int(sys.argv[2]))\n"
RECIPE = "problems/sum/cases/large.recipe"


@pytest.fixture
def large(space):
    """The problem `sum`, whose case `large` is 20,000 sevens."""
    cases = {"sample-1": ("1 2\n", "3\n"), "small": ("2 2\n", None)}
    space.problem("sum", cases, "track: basics", generator_py=GENERATOR, reference_py=SUM)
    space.write(RECIPE, "arguments: 7 100\n")
    space.write("problems/sum/cases/large.hint", "it is long.\n")
    assert "2 cases" in space.judge("generate", "sum", "--answers", status=0).stdout
    return space


def test_answers_and_digests_are_written_once(large):
    assert large.read("problems/sum/cases/small.out") == "4\n"
    assert "input: " in large.read(RECIPE) and "answer: " in large.read(RECIPE)
    assert "No answer is missing" in large.judge("generate", "sum", "--answers").stdout


def test_nothing_is_completed_while_a_case_is_invalid(large):
    large.write("problems/sum/validator.py", "assert '0' not in input()")
    large.write("problems/sum/cases/good.in", "1 1\n")
    large.write("problems/sum/cases/zero.in", "0 1\n")
    assert "because of zero" in large.refusal("generate", "sum", "--answers")
    assert "good.out" not in large.files("problems/sum/cases")


def test_a_recipe_is_judged_like_any_case_and_leaves_no_file(large):
    before = large.files("problems")
    result = large.submit("mine.py", "print(sum(map(int, input().split()[:2])))")
    assert verdicts(result) == {"sample-1": "AC", "small": "AC", "large": "WA"}
    failure = result["cases"][-1]
    assert (failure["expected"].strip(), failure["hint"]) == ("140000", "it is long.")
    assert large.json("list")["problems"][0]["cases"] == 3
    assert large.files("problems") == before


@pytest.mark.parametrize(
    ("file", "text", "words"),
    [
        ("problems/sum/generator.py", GENERATOR.replace("200", "201"), "does not match its digest"),
        ("solutions/sum/reference.py", "print(3)", "does not match its digest"),
        ("problems/sum/generator.py", "1 / 0", "cannot be made"),
    ],
)
def test_a_recipe_that_comes_out_otherwise_is_the_judges_error(large, file, text, words):
    assert large.submit("mine.py", SUM)["verdict"] == "AC"
    large.write(file, text)
    result = large.submit("mine.py", SUM, status=2)
    assert verdicts(result) == {"sample-1": "AC", "small": "AC", "large": "JE"}
    assert words in result["cases"][-1]["message"]


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("arguments: seven", "a seed"),
        ("arguments: 7 1\ninput: abc", "SHA-256"),
        ("format: 2\narguments: 7 1", "format"),
        ("seed: 7", "seed"),
    ],
)
def test_a_bad_recipe_is_named(large, text, words):
    large.write(RECIPE, text)
    refusal = large.refusal("run", "sum")
    assert "large.recipe" in refusal and words in refusal


def test_a_recipe_is_read_as_people_save_it(large):
    text = large.read(RECIPE).replace("\n", "\r\n")
    (large.root / RECIPE).unlink()
    large.write("problems/sum/cases/Large.RECIPE", text.encode("utf-8-sig"))
    assert verdicts(large.submit("mine.py", SUM))["Large"] == "AC"


def test_generate_keeps_a_courses_large_cases_as_recipes(large):
    large.judge("generate", "sum", status=0)
    folder = large.root / "problems/sum/cases"
    assert len(list(folder.glob("largest*.recipe"))) >= 1
    assert max(path.stat().st_size for path in folder.iterdir()) <= 20 * 1024
    assert large.submit("mine.py", SUM)["verdict"] == "AC"


def test_a_class_is_graded_on_recipes_too(large):
    large.write("class/ann/sum.py", "print(sum(map(int, input().split()[:2])))")
    large.write("class/bob/sum.py", SUM)
    results = large.json("grade", "class", "--no-sandbox")["results"]
    assert {each["person"]: verdicts(each)["large"] for each in results} == {
        "ann": "WA",
        "bob": "AC",
    }
