"""Records in the history that stress proved a solution wrong, or that it no longer does."""

from judge.judging.options import Options
from judge.judging.problem_judge import ProblemJudge
from judge.model.errors import BadFile
from judge.model.problem import Blob, Case, Source
from judge.model.reports import StressReport
from judge.model.result import Submission, Verdict
from judge.practice.context import Context
from judge.practice.history import History, Refutation

_MOST_KEPT_BYTES = 1 << 16


def record_outcome(
    context: Context, judge: ProblemJudge, source: Source, options: Options, report: StressReport
) -> None:
    """Record a certain failure under the problem's own limits, or withdraw an earlier one."""
    workspace, found = context.workspace, report.found
    if workspace.is_bundled or options.time_limit or options.memory_limit:
        return
    try:
        if found and report.is_certain:
            can_repeat = (
                len(found.input) <= _MOST_KEPT_BYTES and not found.result.needs_earlier_case
            )
            refutation = Refutation(found.result.verdict, found.input if can_repeat else None)
            History(workspace.open_state_folder()).set_refutation(
                report.problem, source, refutation
            )
        elif report.verdict is None and report.answers_checked:
            history = History(workspace.state_folder)
            # The earlier reference may have been the wrong one.
            if (given := history.refuting_input(report.problem, source)) is not None:
                cases = [Case("input", Blob(data=given))]
                again = ProblemJudge(judge.runtime, judge.problem, cases, judge.cases)
                if again.judge(Submission(source), options).verdict is Verdict.AC:
                    history.set_refutation(report.problem, source, None)
    except BadFile as error:
        context.notify(f"this search was not recorded: {error}")
