"""The commands that the reports of `run` and `stress` suggest."""

import argparse
import itertools

from judge.judging.authors import LONE_AUTHOR_DOUBT
from judge.model.reports import RunReport, StressReport
from judge.model.result import Expectation, Result, Verdict
from judge.practice.context import Context
from judge.practice.libraries import collection_to_add, library_site
from judge.practice.targets import Target
from judge.report.parts.spelling import command, options
from judge.report.results import Steps
from judge.workspace.cases import case_files
from judge.workspace.statement import text_files


def steps_after_run(report: RunReport, arguments: argparse.Namespace, context: Context) -> Steps:
    """Return the lines that suggest a command, by problem and solution."""
    steps: dict[tuple[str, str], list[str]] = {}
    for result in report.results:
        problem, file = key = result.problem, result.solution
        failure, lines = result.smallest_failure, steps.setdefault(key, [])
        if problem in context.exam_problems:
            named = {"p": arguments.problem and problem, "lang": arguments.lang}
            if result.verdict is Verdict.AC:
                lines.append(f"To submit it: {command('exam', 'submit', file, **named)}")
        elif failure and failure.verdict is Verdict.WA and report.problems[problem].explainer:
            case = () if arguments.input else (failure.name,)
            lines.append("Next: " + command("explain", problem, *case, input=arguments.input))
        elif result.rests_on_samples and result.expected is Expectation.AC:
            language = arguments.lang and result.language
            stress = command("stress", file, p=problem, lang=language, sandbox=arguments.sandbox)
            lines.append(f"Next: {stress}")
        if report.problems[problem].lesson.track and result in report.attempts:
            lines += _study_steps(result)
    return steps


def _study_steps(attempt: Result) -> list[str]:
    """Return what a learner may do after an attempt at one of the course's problems."""
    if attempt.verdict is not Verdict.AC:
        return [f"If you are stuck: {command('show', attempt.problem, hint=True)}"]
    editorial = command("show", attempt.problem, editorial=True)
    return [f"To compare with the model: {editorial}", f"Next: {command('next')}"]


def steps_after_stress(
    report: StressReport, arguments: argparse.Namespace, context: Context, target: Target
) -> list[str]:
    """Return the lines that say how to keep a counterexample, find its cause, or search better."""
    if not target.problem_id:
        return []
    describing = _library_steps(report, context) + _describe_steps(report, arguments, context)
    if not report.found or report.found.result.needs_earlier_case:
        return describing
    can_keep = not (context.workspace.is_bundled or report.is_answer_in_doubt)
    keeping = _save_case_steps(report, context) if can_keep else []
    return keeping + _hint_steps(report, arguments, context, target) + describing


def _library_steps(report: StressReport, context: Context) -> list[str]:
    """Suggest a library where there is no reference, or only one stranger's."""
    if report.rounds and not (report.answers_checked or report.authors):
        purpose = "To check the answers against other people's solutions:"
    elif LONE_AUTHOR_DOUBT in report.doubts:
        purpose = "To have a second author confirm the answer:"
    else:
        return []
    url = collection_to_add(context.libraries, library_site(context.workspace.spec(report.problem)))
    return [purpose, f"  {command('import', url)}"] if url else []


def _describe_steps(
    report: StressReport, arguments: argparse.Namespace, context: Context
) -> list[str]:
    """Suggest `describe --prompt` where the description or a reference is what is lacking."""
    lacking = ["a sure description"] if report.guesses else []
    if report.verdict is None and not (report.answers_checked or report.authors):
        lacking.append("a reference")
    folder = context.workspace.folder("problems", report.problem)
    if not lacking or arguments.generator or not text_files(folder, "statement"):
        return []
    asking = command("describe", report.problem, prompt=True)
    return [f"To ask a chat assistant for {' and '.join(lacking)}:", f"  {asking}"]


def _save_case_steps(report: StressReport, context: Context) -> list[str]:
    if report.saved:
        replay = [f"Next: {command('explain', report.problem, report.saved)}"]
        return [f"Saved as the case {report.saved}.", *(replay if report.has_replay else [])]
    if not report.input_file:
        again = options(f"--seed {report.seed} --save NAME")
        return [f"To keep it as a case, run again with {again}."]
    words = report.problem, _free_name(context, report.problem)
    answer = None if report.answer_file or report.answers_checked else "TEXT"
    adding = command(
        "add", *words, input=report.input_file, answer_file=report.answer_file, answer=answer
    )
    return ["To add it as a case:", f"  {adding}"]


def _free_name(context: Context, problem_id: str) -> str:
    folder = context.workspace.folder("testcases", problem_id)
    taken = {name.casefold() for name, _, _ in case_files(folder)}
    names = itertools.chain(["found"], (f"found-{number}" for number in itertools.count(2)))
    return next(name for name in names if name not in taken)


def _hint_steps(
    report: StressReport, arguments: argparse.Namespace, context: Context, target: Target
) -> list[str]:
    """Suggest `hint` for a wrong answer that is unexplained."""
    is_sure = set(report.doubts) <= {LONE_AUTHOR_DOUBT}
    is_checked = report.verdict is Verdict.WA and report.answers_checked and is_sure
    has_own_inputs = arguments.generator or arguments.validator
    if (
        not (is_checked and report.input_file)
        or has_own_inputs
        or report.findings
        or report.mistake
    ):
        return []
    from judge.diagnosis.edits.syntax import HINT_GRAMMARS, grammar_of

    if grammar_of(context.registry.language_of(target.submission.source)) not in HINT_GRAMMARS:
        return []
    same = {name: getattr(arguments, name) for name in ("reference", "lang", "sandbox")}
    hint = command("hint", report.solution, p=report.problem, input=report.input_file, **same)
    return ["To find the wrong line:", f"  {hint}"]
