"""Keeps mock exams in .judge/exams/: the latest as latest.json, and earlier ones by number."""

import contextlib
from collections.abc import Iterator
from pathlib import Path

import msgspec

from judge.model.errors import BadFile
from judge.model.exam import Exam
from judge.workspace.files.names import entries, shown
from judge.workspace.files.text import unreadable
from judge.workspace.files.writing import locked, replace_file, writing_to
from judge.workspace.layout import Workspace


class ExamRecords:
    """A workspace's exams. Each write is atomic, and is on the disk when it returns."""

    def __init__(self, workspace: Workspace) -> None:
        self._workspace, self._path = workspace, workspace.exam_file

    @contextlib.contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other judges from changing the exam between a read and a write."""
        self._workspace.open_state_folder()
        with writing_to(self._path.parent):
            self._path.parent.mkdir(exist_ok=True)
        with locked(self._path.parent):
            yield

    def open_exam(self) -> Exam | None:
        exam = _read(self._path)
        return None if exam is None or exam.is_finished else exam

    def latest(self) -> Exam | None:
        """Return the open exam, else the last one that was finished."""
        return _read(self._path)

    def begin(self, exam: Exam) -> None:
        """Save a new exam, after giving the finished one the next number."""
        if self._path.exists():
            number = max((int(path.stem) for path in self._archived()), default=0) + 1
            with writing_to(self._path):
                self._path.rename(self._path.with_stem(str(number)))
        self.save(exam)

    def save(self, exam: Exam) -> None:
        replace_file(self._path, [msgspec.json.encode(exam)])

    def _archived(self) -> list[Path]:
        files = entries(self._path.parent)
        return [path for path in files if path.stem.isdecimal() and path.suffix == ".json"]


def _read(path: Path) -> Exam | None:
    try:
        exam = msgspec.json.decode(path.read_bytes(), type=Exam)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise unreadable(shown(path), error) from None
    except (msgspec.DecodeError, UnicodeError) as error:
        cause = f"is damaged ({error}) and was left as it is; move it away to give up that exam"
        raise BadFile(shown(path), cause) from None
    if exam.format != 1:
        raise BadFile(shown(path), f"has format {exam.format}, and this judge reads 1; upgrade it")
    return exam
