"""The job of `judge generate`: write edge, random and largest cases into a problem's folder."""

import hashlib
import itertools
from collections.abc import Iterator
from pathlib import Path

from judge.execution.worker import Worker
from judge.inputs.generate.random_values import SHAPES
from judge.judging.prepared_cases import prepare
from judge.judging.problem_judge import ProblemJudge
from judge.judging.recipe_cases import with_digests
from judge.model.errors import InvalidInput, JudgeError, ReferenceFailed
from judge.model.problem import Blob, Case, Recipe
from judge.model.reports import Generated
from judge.practice.context import Context
from judge.practice.drafting import with_drafted_input
from judge.practice.generators import Generator, GeneratorCall, generators_of
from judge.workspace.added_cases import write_case
from judge.workspace.cases import case_files
from judge.workspace.files.names import shown
from judge.workspace.files.text import clean_bytes
from judge.workspace.files.writing import create_file
from judge.workspace.recipes import LARGEST_KEPT_BYTES, RECIPE_SUFFIX, recipe_text

_RANDOM_SIZES = (3, 5, 8, 10, 14, 18, 24, 30, 40, 50, 60, 75)
_LARGEST_SHAPES = ("random", "greatest", "ascending", "descending", "narrow")
_GUESS_HINT = "this input rests on a guessed rule, so check it against the statement."


def generate_cases(
    context: Context, name: str, seed: int, jobs: int | None, reference: str | None
) -> Generated:
    """Add the cases that the problem does not have yet. No file is overwritten."""
    workspace = context.workspace
    workspace.require_writable()
    problem = with_drafted_input(workspace, context.problem(name, reference))
    if not (problem.reference or problem.interactor):
        raise JudgeError(
            f"the cases need answers; put a right solution in solutions/{problem.id}/reference.py, "
            "or name one with --reference FILE"
        )
    folder = workspace.folder("problems", problem.id) / "cases"
    taken = {name.casefold() for name, _, _ in case_files(folder)}
    taken |= {recipe.name.casefold() for recipe in workspace.recipes(problem.id)}
    written, left_out = [], []
    answer_doubts: dict[GeneratorCall, str] = {}
    written_doubts: list[str] = []
    with context.runtime(jobs) as runtime:
        stored = context.cases(runtime, problem.id)
        seen = {_digest(clean_bytes(case.input)) for case in stored}
        judge = ProblemJudge(runtime, problem, stored)
        judge.checks.check_description(is_generating=True)
        judge.checks.check_reference()
        judge.checks.check_other_cases(with_added=False)
        programs, description = judge.programs, judge.programs.description
        doubts = description.doubts if description and not problem.validators else []
        plan = [each for g in generators_of(programs) for each in _plan(g, seed * 1000)]

        def make(worker: Worker, call: GeneratorCall) -> tuple[bytes, bytes] | str | None:
            """Return an input and its answer, why there is none, or None if it is not new."""
            progress.advance()
            if _digest(data := call.make(worker)) in seen:
                return None
            try:
                case = prepare(programs, worker, Case("", Blob(data=data)), as_given=True)
            except ReferenceFailed as error:
                return str(error)
            except InvalidInput as error:
                if call.is_described:
                    return None
                raise JudgeError(f"`{call}` made an invalid input: {error}") from None
            answer_doubts[call] = programs.authors.doubt(case.authors)
            return b"".join(case.input_chunks()), clean_bytes(case.answer or Blob(data=b""))

        with context.progress(len(plan), "case") as progress:
            made = runtime.pool.map(make, [call for _, call in plan])
    for (stem, call), outcome in zip(plan, made, strict=True):
        is_large = isinstance(outcome, tuple) and max(map(len, outcome)) > LARGEST_KEPT_BYTES
        is_recipe = is_large and bool(problem.lesson.track)
        if isinstance(outcome, str):
            left_out.append((stem, outcome))
        elif is_recipe and call.is_described:  # A later release might draw other values.
            left_out.append((stem, "a course's large case needs a generator program"))
        elif outcome and _digest(outcome[0]) not in seen:
            seen.add(_digest(outcome[0]))
            names = (f"{stem}-{number}" for number in itertools.count(1))
            taken.add(free := next(each for each in names if each not in taken))
            hints = answer_doubts[call], _GUESS_HINT if doubts and call.is_described else ""
            hint = "; ".join(filter(None, hints))
            if is_recipe:
                arguments = str(call.seed), str(call.size)
                recipe = Recipe(free, "", Path(call.generator.name).name, arguments)
                text = recipe_text(with_digests(recipe, *outcome))
                create_file(folder / (free + RECIPE_SUFFIX), text)
            else:
                write_case(folder, free, *outcome, hint, replace=False)
            written.append(free)
            written_doubts += filter(None, [answer_doubts[call]])
    if left_out and len(left_out) == len(plan):
        raise JudgeError(left_out[0][1])
    draft = problem.input if problem.input and problem.input.is_draft else None
    return Generated(problem.id, shown(folder), written, left_out, doubts, draft, written_doubts)


def _plan(generator: Generator, seed: int) -> Iterator[tuple[str, GeneratorCall]]:
    """Yield the stem of each case's name, and the call that makes it."""
    seeds, is_described = itertools.count(seed + 1), generator.is_described
    for size, shape in itertools.product((1, 8), SHAPES[3:] if is_described else SHAPES[:1]):
        yield "edge", GeneratorCall(generator, next(seeds), size, shape)
    for size, shape in zip(_RANDOM_SIZES, itertools.cycle(SHAPES[:3]), strict=False):
        yield "random", GeneratorCall(generator, next(seeds), size, shape)
    for shape in _LARGEST_SHAPES[: None if is_described else 2]:
        yield "largest", GeneratorCall(generator, next(seeds), 100, shape)


def _digest(data: bytes) -> bytes:
    return hashlib.sha256(data.rstrip()).digest()
