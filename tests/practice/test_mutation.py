"""`judge verify --mutate`: the changes that it makes, in each language."""

import pytest
from harness import need, need_language_of, program

from judge.diagnosis.edits.source_edits import edits_for_hint, edits_for_mutation
from judge.diagnosis.edits.syntax import Code

CASES = {n: (f"{n}", f"{n * 2 if n < 10 else n + 100}") for n in (3, 9, 50)}
GENERATOR = "import random\nprint(random.randint(8, 12))"
ANSWER = "n < 10 ? n * 2 : n + 100"
BODIES = {
    "c": f'int n; scanf("%d", &n);\nprintf("%d", {ANSWER});',
    "cpp": f"int n; std::cin >> n;\nstd::cout << ({ANSWER});",
    "java": f"int n = new java.util.Scanner(System.in).nextInt();\nSystem.out.print({ANSWER});",
    "js": f"const n = Number(fs.readFileSync('/dev/stdin'));\nconsole.log({ANSWER});",
}
WHOLE_PROGRAMS = {
    "go": ("go", "go", "package main\nimport \"fmt\"\nfunc main() { fmt.Println('a' < 'b') }"),
    "kotlin": ("kotlinc", "kt", "fun main() { println('a' < 'b') }"),
    "rust": ("rustc", "rs", "fn main() { let less = 'a' < 'b'; println!(\"{less}\"); }"),
}


def mutants(text, grammar="python"):
    code = Code(text, grammar)
    return {edit.applied(code.data) for edit in edits_for_mutation(code)}


def score(space, status):
    [report] = space.json("verify", "sum", "--mutate", status=status)["problems"]
    return report["mutation"]


@pytest.mark.parametrize(
    "before, after",
    [
        ("x = a < b", ["x = a <= b", "x = a > b"]),
        ("x = a is not b", ["x = a is b"]),
        ("x = a % b", ["x = a // b"]),
        ("x = 1_000", ["x = 999", "x = 1001"]),
        ("x = not True", ["x = True", "x = not False"]),
        ("x = min(a, b)", ["x = max(a, b)"]),
        ("x = (a\n or b)", ["x = (a\n and b)", "x = (a)", "x = (b)"]),
        ("x |= a", ["x &= a", "pass"]),
        ("x.append(a)", ["pass"]),
        ("for first in a: x = first", []),
        ("while a: break", ["while a: continue", "while a: pass"]),
        ("x: int | None = a", []),
        ("if __name__ == '__main__': x = a", []),
    ],
)
def test_the_changes_to_python(before, after):
    assert mutants(before) == set(after)


def test_the_changes_to_a_statement_in_braces():
    for grammar in ("cpp", "java", "javascript"):
        assert mutants("{ x++; y = x; }", grammar) == {"{ x--; y = x; }", "{ ; y = x; }"}


def test_hint_does_not_spend_time_on_removing_statements():
    assert "pass" not in {edit.new for edit in edits_for_hint(Code("f(x)", "python"), "", False)}


@pytest.mark.slow
@pytest.mark.parametrize("extension", BODIES)
def test_the_missing_case_is_proposed_in_each_language(space, extension):
    need_language_of(f"a.{extension}")
    text = program(
        extension, BODIES[extension], "#include <iostream>" if extension == "cpp" else ""
    )
    space.problem("sum", CASES, generator_py=GENERATOR, **{f"reference_{extension}": text})
    found = score(space, status=1)
    survivors = {(each["before"], each["after"], each["input"]) for each in found["survivors"]}
    assert survivors == {("n < 10", "n <= 10", "10\n"), ("10", "11", "10\n")}
    assert found["mutants"] == {"c": 12, "cpp": 10, "java": 11, "js": 11}[extension]


@pytest.mark.slow
@pytest.mark.parametrize("extension", ["cpp", "java", "js"])
def test_a_change_that_does_not_compile_is_not_counted(space, extension):
    need_language_of(f"a.{extension}")
    # Outside a loop, `break` cannot become `continue`.
    text = program(extension, "switch ('a') { default: break; }")
    grammar = "javascript" if extension == "js" else extension
    assert len(mutants(text, grammar)) == 2
    space.problem("sum", {"1": ("", "")}, **{f"reference_{extension}": text})
    found = score(space, status=0)
    assert (found["mutants"], [each["before"] for each in found["survivors"]]) == (1, ["break;"])


@pytest.mark.slow
@pytest.mark.parametrize("language", WHOLE_PROGRAMS)
def test_a_survivor_is_found_in_the_languages_that_have_no_hints(space, language):
    compiler, extension, text = WHOLE_PROGRAMS[language]
    need(compiler)
    space.problem("sum", {"1": ("", "true")}, **{f"reference_{extension}": text})
    found = score(space, status=0)
    survivors = [(each["before"], each["after"]) for each in found["survivors"]]
    assert (found["mutants"], survivors) == (2, [("'a' < 'b'", "'a' <= 'b'")])


def test_a_language_without_a_grammar_is_refused_by_name(space):
    shell = "{name: Shell, extensions: [.sh], run: 'sh {folder}/{main}'}"
    space.write("languages.yaml", f"languages: {{shell: {shell}}}")
    space.problem("sum", {"1": ("", "")}, reference_sh="true")
    assert "built-in languages, not Shell" in space.refusal("verify", "sum", "--mutate")
    [report] = space.json("verify", "--mutate", status=0)["problems"]
    assert report["mutation"] is None and "not Shell" in report["notices"][-1]
