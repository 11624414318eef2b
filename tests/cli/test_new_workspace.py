"""init, new and start, and what helps a user to type: completion and the schema."""

import json
import os
import shlex
import subprocess

import jsonschema
import pytest
import yaml
from harness import JUDGE, ROOT, SUM, need, need_language_of

from judge.workspace import spec

SIGNATURE = """
function:
  parameters:
    - {name: names, type: "string[][]"}
    - {name: big, type: long}
    - {name: flags, type: "bool[]"}
    - {name: ratio, type: float}
  returns: "long[]"
"""


def test_init_makes_a_workspace_that_make_can_judge(space):
    need("make")
    space.judge("init", "my $study #1", status=0)
    root = space.root / "my $study #1"
    (root / "random.py").write_text("raise SystemExit('a solution must not shadow a module')")
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("MAKE", "MFLAGS"))}
    made = subprocess.run(
        ["make", "stress", "FILE=solutions/carts/reference.py", "ARGS=--rounds 2"],
        cwd=root, env=environment, capture_output=True, text=True,
    )  # fmt: skip
    assert "No failure in 2 rounds" in made.stdout, made.stderr
    listed = space.json("-C", root, "list")["problems"]
    assert {"marbles", "block", "carts"} <= {problem["id"] for problem in listed}


def test_init_overwrites_nothing(space):
    own = ["Makefile", "problems/block/problem.yaml", "solutions/carts/reference.py"]
    for name in own:
        space.write(name, "title: mine\n")
    assert space.judge("init", ".", status=0).stdout.count("was left as it is") == 3
    assert [space.read(name) for name in own] == ["title: mine\n"] * 3
    assert space.files("problems/block") == ["problem.yaml"]
    assert "PathPairs.java" in space.files("solutions/carts")


@pytest.mark.parametrize("command", ["new two", "start marbles", "import -"])
def test_writing_outside_a_workspace_points_to_init(space, command):
    assert "judge init" in space.refusal(*command.split())
    assert space.files() == []


@pytest.mark.parametrize("style", ["stdin", "call"])
def test_new_problem_works_at_once(adder, style):
    adder.judge("new", "pairs", "--style", style, status=0)
    adder.judge("verify", "pairs", status=0)
    reference = adder.read("solutions/pairs/reference.py")
    adder.write("mine.py", reference.replace("a + b", "abs(a + b)"))
    assert adder.json("stress", "mine.py", "-p", "pairs", "--seed", "1")["verdict"] == "WA"
    assert "exists already" in adder.refusal("new", "PAIRS")


def test_starter_is_skipped_until_it_is_edited(adder):
    adder.write("solutions/sum/reference.py", SUM)
    adder.judge("start", "sum", "--lang", "py", status=0)
    starter = adder.read("solutions/sum/mine.py")
    adder.write("solutions/sum/mine.py", starter.replace("\n", "\r\n"))
    assert len(adder.results(status=0)) == 1
    adder.judge("verify", status=0)
    assert "still the starter" in adder.refusal("run", "solutions/sum/mine.py")
    adder.write("solutions/sum/mine.py", starter + SUM)
    assert [result["verdict"] for result in adder.results(status=0)] == ["AC", "AC"]
    assert "exists already" in adder.refusal("start", "sum")
    assert adder.read("solutions/sum/mine.py") == starter + SUM


@pytest.mark.slow
@pytest.mark.parametrize("extension", ["py", "cpp", "java", "js"])
def test_call_starter_has_the_problems_signature(space, extension):
    name = f"solutions/empty/mine.{extension}"
    need_language_of(name)
    space.problem("empty", {"1": ('[["a"]]\n5000000000\n[true]\n0.5\n', "[]\n")}, SIGNATURE)
    space.judge("start", "empty", "--lang", extension, status=0)
    space.write(name, space.read(name).replace("answer", "mine"))
    assert space.results(name)[0]["verdict"] == "AC"


def test_call_starter_needs_a_driver(space):
    assert "Go has no driver" in space.refusal("start", "block", "--lang", "go")


def test_bash_completes_commands_flags_and_problems(adder):
    adder.problem("$(touch hit)", {})
    script = f"""
        judge() {{ {shlex.join(JUDGE)} "$@"; }}
        eval "$(judge completion bash)"
        try() {{
            COMP_WORDS=(judge "$@"); COMP_CWORD=$#; COMPREPLY=()
            _shtab_judge 2>/dev/null; echo "${{COMPREPLY[*]}}"
        }}
        try str; try run --wat; try show ""; try start sum --lang ko
    """
    done = subprocess.run(["bash", "-c", script], cwd=adder.root, capture_output=True, text=True)
    assert done.stdout.split("\n")[:4] == ["stress", "--watch", "sum", "kotlin"], done.stderr
    assert "hit" not in adder.files()


@pytest.mark.parametrize("shell", ["zsh", "fish"])
def test_other_shells_accept_their_script(space, shell):
    need(shell)
    script = space.write("script", space.judge("completion", shell, status=0).stdout)
    subprocess.run([shell, "-n", script], check=True)


def test_schema_agrees_with_the_reader(space):
    schema = json.loads(space.judge("schema", status=0).stdout)
    jsonschema.Draft7Validator.check_schema(schema)
    validator = jsonschema.Draft7Validator(schema)
    assert tuple(schema["properties"]) == spec.KEYS
    assert tuple(schema["properties"]["compare"]["enum"]) == spec.COMPARE_MODES
    assert tuple(schema["properties"]["protocol"]["enum"]) == spec.PROTOCOLS
    assert schema["definitions"]["type"]["pattern"] == f"^{spec.TYPE_PATTERN}$"
    documented = (ROOT / "docs/reference.md").read_text().split("```yaml")[1].split("```")[0]
    for text in (documented, *(p.read_text() for p in ROOT.glob("problems/*/problem.yaml"))):
        validator.validate(yaml.safe_load(text))
    for wrong in ("tags: []", "{title: a, limit: 1}", "{title: a, limits: {time: soon}}"):
        assert not validator.is_valid(yaml.safe_load(wrong))
