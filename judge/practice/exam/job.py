"""The steps of `judge exam`: start, submit, status and finish."""

import contextlib
import os
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from judge.judging.scores import groups_of
from judge.languages.registry import Language
from judge.model.errors import BadFile, JudgeError
from judge.model.exam import Debrief, Exam, ExamKind, ExamProblem, ExamSubmission, Mark
from judge.model.problem import Problem, Source
from judge.model.result import Result, Verdict
from judge.practice import clock
from judge.practice.context import Context
from judge.practice.exam.draw import draw_problems, named_problems
from judge.practice.exam.marking import judge_fully, judge_samples
from judge.practice.history import Attempt, Event
from judge.practice.study.learner import Learner
from judge.practice.study.starter_file import old_files, own_files, start_again, starter_for
from judge.practice.submissions import is_unedited
from judge.practice.targets import Target
from judge.workspace.exam_kinds import kind_files
from judge.workspace.exam_records import ExamRecords
from judge.workspace.files.names import readable
from judge.workspace.files.writing import signals_held
from judge.workspace.sources import read_source


class ExamJob:
    """A workspace's mock exam. Whatever a method has returned is on the disk."""

    def __init__(self, context: Context) -> None:
        context.workspace.require_writable()
        self._context, self._records = context, ExamRecords(context.workspace)

    def start(
        self, kind: ExamKind, names: Sequence[str], language: Language | None
    ) -> tuple[Exam, list[Path]]:
        """Begin an exam with blank files. Also returns the old files, which are moved aside."""
        self._refuse_second()
        context, learner = self._context, Learner(self._context)
        problems = named_problems(context, names) or draw_problems(context, learner, kind)
        blanks = [(each, starter_for(context, learner, each, language)) for each in problems]
        old = {each.id: old_files(blank.path, own_files(context, each)) for each, blank in blanks}
        moved, entries = [], []
        with self._records.locked(), signals_held():
            self._refuse_second()
            for problem, blank in blanks:
                moved += start_again(blank.path, blank.text, old[problem.id])
                learner.record(problem.id, Event.EXAM, blank.path)
                points = sum(group.points for group in groups_of(problem))
                entries.append(ExamProblem(problem.id, points, self._from_root(blank.path)))
            started, seconds = clock.now(), 60 * kind.minutes
            exam = Exam(kind.name, kind.shows, kind.scoring, started, seconds, tuple(entries))
            self._records.begin(exam)
        return exam, moved

    def running(self) -> Exam:
        """Return the exam that still takes submissions."""
        exam = self._records.open_exam()
        if exam is None:
            raise self._no_exam()
        if not exam.seconds_left(clock.now()):
            raise JudgeError(
                "time is up, so this does not count. For your score: judge exam finish"
            )
        return exam

    def hand_in(self, target: Target) -> Exam:
        """Save a solution as the exam's last submission. It is judged afterwards."""
        source, problem_id = target.submission.source, target.problem_id or ""
        with self._records.locked():
            exam = self.running()
            if problem_id not in (ids := [each.id for each in exam.problems]):
                raise JudgeError(f"{problem_id} is not in this exam, which has {', '.join(ids)}")
            if self._is_starter(problem_id, source):
                raise BadFile(source.path, "is still the starter, so it was not submitted")
            if source.is_binary:
                raise BadFile(source.path, "is not text, so it was not submitted; give the source")
            saved = replace(source, path=self._from_root(Path(source.path)))
            submission = ExamSubmission(problem_id, exam.seconds_used(clock.now()), saved)
            exam = replace(exam, submissions=(*exam.submissions, submission))
            self._records.save(exam)
        return exam

    def feedback(self, exam: Exam) -> tuple[Exam, Result | None]:
        """Judge the last submission on the cases that the exam's kind reports on, if any."""
        submission = exam.submissions[-1]
        if exam.hides_scores:
            return exam, judge_samples(self._context, submission)
        result, mark = judge_fully(self._context, submission, exam.scoring)
        self._save_mark(submission, mark)
        return _with_mark(exam, submission, mark), result

    def status(self) -> Exam:
        """Return the latest exam, after judging any submission whose `submit` was killed."""
        exam = self._latest()
        for last in [] if exam.hides_scores or exam.is_finished else _counting(exam):
            if not last.mark:
                _, mark = self._judge_if_possible(exam, last)
                self._save_mark(last, mark)
                exam = _with_mark(exam, last, mark)
        return exam

    def finish(self) -> tuple[Exam, list[Debrief]]:
        """End the exam and score it. For one that has ended, judge only to explain it again."""
        now = clock.now()
        self._latest()  # With no exam, not even the lock's folder is made.
        with self._records.locked():
            exam, results = self._latest(), {}
            for last in _counting(exam):
                results[last.problem], mark = self._judge_if_possible(exam, last, explains=True)
                exam = _with_mark(exam, last, last.mark or mark)  # A score that was shown stands.
            if not exam.is_finished:
                self._record_attempts(exam, results)
            exam = replace(exam, seconds_spent=exam.seconds_used(now))
            self._records.save(exam)
        return exam, [self._debrief(each.id, results.get(each.id)) for each in exam.problems]

    def unsubmitted(self, exam: Exam) -> dict[str, Path]:
        """Return, by problem, an edited `mine.*` that differs from its last submission."""
        found = {}
        for entry in exam.problems:
            latest = {each.source.main: each.source.text for each in exam.submissions_to(entry.id)}
            with contextlib.suppress(JudgeError):  # The problem may be gone, or a file unreadable.
                for path in own_files(self._context, self._context.workspace.spec(entry.id)):
                    source = read_source(path)
                    is_new = source.text not in latest.values()
                    if is_new and not self._is_starter(entry.id, source):
                        found[entry.id] = path
        return found

    def at_stake(self) -> dict[str, Path]:
        """Return the unsubmitted work that could still be submitted."""
        exam = self._records.open_exam()
        return self.unsubmitted(exam) if exam and exam.seconds_left(clock.now()) else {}

    def _judge_if_possible(
        self, exam: Exam, submission: ExamSubmission, explains: bool = False
    ) -> tuple[Result | None, Mark | None]:
        """Judge a submission. A problem that is gone or broken must not keep the exam open."""
        try:
            return judge_fully(self._context, submission, exam.scoring, explains)
        except JudgeError as error:
            self._context.notify(f"{submission.problem} was not judged: {error}")
            return None, None

    def _from_root(self, path: Path) -> str:
        """Return a path from the workspace's root, or an absolute one if it lies outside."""
        path, root = Path(os.path.abspath(path)), self._context.workspace.root
        return readable(str(path.relative_to(root) if path.is_relative_to(root) else path))

    def _latest(self) -> Exam:
        if exam := self._records.latest():
            return exam
        raise self._no_exam()

    def _no_exam(self) -> JudgeError:
        kinds = ", ".join(kind_files(self._context.workspace.root))
        return JudgeError(f"no exam is running. The kinds are {kinds}: judge exam start KIND")

    def _refuse_second(self) -> None:
        if exam := self._records.open_exam():
            raise JudgeError(
                f"your {exam.kind} exam is still open. End it first: judge exam finish"
            )

    def _save_mark(self, submission: ExamSubmission, mark: Mark | None) -> None:
        with self._records.locked():  # Another judge may have submitted or finished meanwhile.
            if exam := self._records.open_exam():
                self._records.save(_with_mark(exam, submission, mark))

    def _record_attempts(self, exam: Exam, results: dict[str, Result | None]) -> None:
        """Add the submissions that count to the history. Any sooner, `list` would show verdicts."""
        learner = Learner(self._context)
        for last in _counting(exam):
            if not (last.mark and (result := results[last.problem])):
                continue
            earlier = (each.mark for each in exam.submissions_to(last.problem)[:-1])
            if any(mark and mark.verdict is not Verdict.AC for mark in earlier):
                learner.record(last.problem, Event.FAILURE)
            learner.record_attempts([Attempt(last.source, result, counts_again=True)])
            if last.mark.verdict is not Verdict.AC:
                learner.record(last.problem, Event.LAPSE)

    def _debrief(self, problem_id: str, result: Result | None) -> Debrief:
        try:
            return Debrief(self._context.workspace.spec(problem_id), result)
        except BadFile:  # It is gone, or broken.
            return Debrief(Problem(problem_id, problem_id), result)

    def _is_starter(self, problem_id: str, source: Source) -> bool:
        function = self._context.workspace.spec(problem_id).function
        return is_unedited(self._context.registry, source, function)


def _counting(exam: Exam) -> list[ExamSubmission]:
    """Return each problem's last submission."""
    return list({each.problem: each for each in exam.submissions}.values())


def _with_mark(exam: Exam, submission: ExamSubmission, mark: Mark | None) -> Exam:
    marked = (replace(each, mark=mark) if each == submission else each for each in exam.submissions)
    return replace(exam, submissions=tuple(marked))
