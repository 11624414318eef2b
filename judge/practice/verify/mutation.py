"""Scores a problem's cases by the changes to its reference that they fail to catch."""

from collections.abc import Callable

from judge.execution.worker import Worker
from judge.judging.options import Options
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import CompileError, JudgeError, ProblemFault
from judge.model.findings import MutationScore, Survivor
from judge.model.result import Submission, Verdict
from judge.practice.stress.search import Budget
from judge.practice.stress.session import StressSession
from judge.practice.verify.mutants import Mutant, mutants_of
from judge.workspace.files.text import size_of
from judge.workspace.mistakes import with_text

# Many mutants loop for ever, and waiting out the real limit for each would take minutes.
_SLOWER_FACTOR, _LEAST_SECONDS = 10, 0.5


def score_cases(
    judge: ProblemJudge, seconds_each: float, on_mutant: Callable[[], None]
) -> MutationScore:
    problem, runtime, reference = (
        judge.problem,
        judge.runtime,
        judge.problem.reference,
    )
    if reference is None or runtime.registry.language_of(reference).driver != "python":
        raise JudgeError(
            f"--mutate needs a reference in Python: solutions/{problem.id}/reference.py"
        )
    baseline = judge.judge(Submission(reference), Options())
    if baseline.verdict is not Verdict.AC:
        raise ProblemFault(f"{reference.path} gets {baseline.verdict.value}: {baseline.message}")
    patience = max(_LEAST_SECONDS, _SLOWER_FACTOR * baseline.cpu_ms / 1000)
    options = Options(time_limit=min(patience, baseline.limits.time))
    ready = (case for case in judge.prepared_cases() if not case.verdict)
    cases = sorted(ready, key=lambda case: size_of(case.input))

    def survives(worker: Worker, mutant: Mutant) -> bool | None:
        """Whether no case catches the mutant; None if it does not build."""
        on_mutant()
        try:
            runner = judge.case_runner(worker, with_text(reference, mutant.text), options)
        except CompileError:
            return None
        return not any(runner.run(worker, case).verdict.blames_solution for case in cases)

    def stress_survivor(mutant: Mutant) -> Survivor:
        if not (problem.generators or problem.input):
            return Survivor(mutant.line, mutant.before, mutant.after)
        budget = Budget(seed=1, seconds=seconds_each, shrink_seconds=seconds_each)
        report = StressSession(judge, with_text(reference, mutant.text), options).find(budget)
        if report.verdict is Verdict.JE:
            raise ProblemFault(report.message)
        return Survivor(mutant.line, mutant.before, mutant.after, report.found, report.rounds)

    mutants = mutants_of(reference.text)
    survived = runtime.pool.map(survives, mutants)
    survivors = tuple(
        stress_survivor(mutant)
        for mutant, has_survived in zip(mutants, survived, strict=True)
        if has_survived
    )
    return MutationScore(
        problem.id, reference.path, len(survived) - survived.count(None), survivors
    )
