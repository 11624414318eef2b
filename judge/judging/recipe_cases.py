"""Makes the cases that are kept as recipes, and caches them."""

import hashlib
from pathlib import Path

from msgspec.structs import replace

from judge.execution.worker import Worker
from judge.judging.problem_programs import ProblemPrograms
from judge.judging.runtime import Runtime
from judge.model.errors import MachineFault, ProblemFault
from judge.model.problem import Blob, Case, Problem, Recipe, Source
from judge.workspace.files.cache import key_of
from judge.workspace.files.text import clean_bytes


def make_cases(runtime: Runtime, problem: Problem, recipes: list[Recipe]) -> list[Case]:
    """Return each recipe's case. One that cannot be made as recorded has a `fault`."""
    programs, cache = ProblemPrograms(runtime, problem), runtime.builder.cache

    def make(worker: Worker, recipe: Recipe) -> Case:
        try:
            generator = _generator_of(problem, recipe)
            # The sources are in the key, so that a change to one is noticed at once.
            sources = generator.files, problem.reference and problem.reference.files
            key = key_of(sources, replace(recipe, name="", path="", hint=None))
            if not (made := cache.get(key, tuple[bytes, bytes])):
                cache.put(key, made := _input_and_answer(programs, worker, generator, recipe))
        except (ProblemFault, MachineFault) as error:
            fault = f"{recipe.path} cannot be made: {error}"
            return Case(recipe.name, Blob(recipe.path, b""), fault=fault)
        return Case(recipe.name, Blob(recipe.path, made[0]), Blob(data=made[1]), recipe.hint)

    return runtime.pool.map(make, recipes)


def with_digests(recipe: Recipe, given: bytes, answer: bytes) -> Recipe:
    return replace(recipe, input_digest=_digest(given), answer_digest=_digest(answer))


def _generator_of(problem: Problem, recipe: Recipe) -> Source:
    for generator in problem.generators:
        if recipe.generator.lower() in ("", Path(generator.path).name.lower()):
            return generator
    missing = recipe.generator or "generator program, such as generator.py"
    raise ProblemFault(f"the problem has no {missing}")


def _input_and_answer(
    programs: ProblemPrograms, worker: Worker, generator: Source, recipe: Recipe
) -> tuple[bytes, bytes]:
    program = programs.program(worker, generator, "generator")
    command = program.command(programs.limits, recipe.arguments)
    given = clean_bytes(programs.output_of(worker, program, "generator", command))
    _check_digest(given, recipe.input_digest, f"the input that {generator.path} makes")
    if programs.problem.interactor:
        return given, b""
    if not (reference := programs.problem.reference):
        raise ProblemFault("there is no reference to supply its answer")
    answer = clean_bytes(programs.answer(worker, worker.write("input", [given])))
    _check_digest(answer, recipe.answer_digest, f"the answer that {reference.path} gives")
    return given, answer


def _check_digest(data: bytes, recorded: str, subject: str) -> None:
    if recorded and _digest(data) != recorded:
        raise ProblemFault(
            f"{subject} does not match its digest. If that program was changed on purpose, "
            "delete the recipe's digests and use `judge generate --answers`"
        )


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()
