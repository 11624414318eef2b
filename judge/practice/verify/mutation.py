"""Scores a problem's cases by the changes to its reference that they fail to catch."""

import itertools
import re
from collections.abc import Callable

from msgspec.structs import replace

from judge.diagnosis.edits.source_edits import SourceEdit, edits_for_mutation
from judge.diagnosis.edits.syntax import Code, grammar_of
from judge.diagnosis.mistakes import cases_by_size
from judge.execution.worker import Worker
from judge.judging.options import Options
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import CompileError, JudgeError, ProblemFault
from judge.model.problem import Source
from judge.model.reports import MutationScore, Survivor
from judge.model.result import Submission, Verdict
from judge.practice.stress.schedule import Budget
from judge.practice.stress.session import StressSession
from judge.workspace.mistakes import with_text
from judge.workspace.outline import text_of

# Many mutants loop for ever, and waiting out the real limit for each would take minutes.
_SLOWER_FACTOR, _LEAST_SECONDS = 10, 0.5
_LINE_BREAK = re.compile(r"\s*\n\s*")


def score_cases(
    judge: ProblemJudge, seconds_each: float, on_mutant: Callable[[], None]
) -> MutationScore:
    """Run each mutant (the reference with one edit) on the cases, and stress the survivors."""
    problem, reference = judge.problem, judge.problem.reference
    if reference is None:
        raise JudgeError(f"--mutate needs a reference, such as solutions/{problem.id}/reference.py")
    language = judge.runtime.registry.language_of(reference)
    if not (grammar := grammar_of(language)):
        raise JudgeError(f"--mutate is for the built-in languages, not {language.name}")
    baseline = judge.judge(Submission(reference), Options())
    if baseline.verdict is not Verdict.AC:
        raise ProblemFault(f"{reference.path} gets {baseline.verdict.value}: {baseline.message}")
    patience = max(_LEAST_SECONDS, _SLOWER_FACTOR * baseline.cpu_ms / 1000)
    options = Options(time_limit=min(patience, baseline.limits.time))
    code, cases = Code(reference.text, grammar), cases_by_size(judge)

    def mutant(edit: SourceEdit) -> Source:
        return with_text(reference, edit.applied(code.data))

    def survives(worker: Worker, edit: SourceEdit) -> bool | None:
        """Whether no case catches the mutant; None if it does not build."""
        on_mutant()
        try:
            runner = judge.case_runner(worker, mutant(edit), options)
        except CompileError:
            return None
        return not any(runner.run(worker, case).verdict.blames_solution for case in cases)

    def stress_survivor(edit: SourceEdit) -> Survivor:
        survivor = Survivor(edit.line, *_before_and_after(code, edit))
        if not (problem.generators or problem.input):
            return survivor
        budget = Budget(seed=1, seconds=seconds_each, shrink_seconds=seconds_each)
        report = StressSession(judge, mutant(edit), options).find(budget)
        if report.verdict is Verdict.JE:
            raise ProblemFault(report.message)
        return replace(survivor, proposal=report.found, rounds=report.rounds)

    edits = edits_for_mutation(code)
    survived = judge.pool.map(survives, edits)
    survivors = tuple(map(stress_survivor, itertools.compress(edits, survived)))
    return MutationScore(problem.id, reference.path, len(edits) - survived.count(None), survivors)


def _before_and_after(code: Code, edit: SourceEdit) -> tuple[str, str]:
    """Show an edit on one line. An operator comes with its operands: `n < 10` and `n <= 10`."""
    node = edit.node if edit.node.is_named else edit.node.parent or edit.node
    after = edit.applied(code.data, node.start_byte, node.end_byte)
    return _LINE_BREAK.sub(" ", text_of(node)), _LINE_BREAK.sub(" ", after)
