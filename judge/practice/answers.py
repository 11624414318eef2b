"""The job of `judge generate --answers`: complete the cases that an author has begun."""

from pathlib import Path

from judge.judging.problem_judge import ProblemJudge
from judge.judging.recipe_cases import with_digests
from judge.model.errors import JudgeError
from judge.practice.context import Context
from judge.workspace.files.text import clean_bytes
from judge.workspace.files.writing import create_file, replace_file
from judge.workspace.recipes import recipe_text


def write_answers(context: Context, name: str, jobs: int | None, reference: str | None) -> int:
    """Write each missing answer and digest, or none if a case is invalid. Returns how many."""
    workspace, problem = context.workspace, context.problem(name, reference)
    workspace.require_writable()
    folder = workspace.folder("problems", problem.id) / "cases"
    recipes = {each.name: each for each in workspace.recipes(problem.id) if not each.has_digests}
    with context.runtime(jobs) as runtime:
        own = [c for c in context.cases(runtime, problem.id) if not c.is_added]
        begun = [c for c in own if c.name in recipes or not (c.answer or problem.interactor)]
        prepared = ProblemJudge(runtime, problem, begun, own).prepared_cases()
        if bad := next((case for case in prepared if case.verdict), None):
            raise JudgeError(f"nothing was written, because of {bad.stored.name}: {bad.message}")
        for case in prepared:
            assert case.answer
            stored, answer = case.stored, clean_bytes(case.answer)
            if recipe := recipes.get(stored.name):
                made = with_digests(recipe, clean_bytes(stored.input), answer)
                replace_file(Path(recipe.path), [recipe_text(made)])
            else:
                create_file(folder / f"{stored.name}.out", answer)
    return len(prepared)
