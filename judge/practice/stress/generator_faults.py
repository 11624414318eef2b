"""Lets a search go on past a faulty generator program while another generator works."""

from collections import Counter
from collections.abc import Callable, Sequence

from judge.model.errors import InvalidInput
from judge.model.reports import Counterexample
from judge.practice.generators import Generator, GeneratorCall, GeneratorFailed

_FAULTS_IN_A_ROW = 5  # After this many, a generator is not called again.


class GeneratorFaults:
    """The calls on which generators failed or made an invalid input."""

    def __init__(self, generators: Sequence[Generator]) -> None:
        self._names = [each.name for each in generators]
        self._in_a_row: Counter[str] = Counter()
        self._causes: dict[str, list[str]] = {}

    def play_unless_faulty(
        self, call: GeneratorCall, play: Callable[[], Counterexample | None]
    ) -> Counterexample | None:
        """Play a round. The generator's fault is raised only if no other generator is left."""
        name = call.generator.name
        has_others = any(self._works(other) for other in self._names if other != name)
        if has_others and not self._works(name):
            return None
        try:
            outcome = play()
        except (GeneratorFailed, InvalidInput) as error:
            if not has_others:
                raise
            what = "made an invalid input" if isinstance(error, InvalidInput) else "failed"
            cause = str(error).partition("\n")[0].rstrip(":")
            self._causes.setdefault(name, []).append(f"`{call}` {what}: {cause}")
            self._in_a_row[name] += 1
            return None
        self._in_a_row[name] = 0
        return outcome

    def notices(self) -> list[str]:
        return [
            f"a generator lost {len(causes):,} of its rounds; first {causes[0]}"
            for _, causes in sorted(self._causes.items())
        ]

    def _works(self, name: str) -> bool:
        return self._in_a_row[name] < _FAULTS_IN_A_ROW
