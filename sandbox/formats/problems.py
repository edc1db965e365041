"""Collecting all that is wrong with some files, so that one attempt shows it all."""

from collections.abc import Iterator
from contextlib import contextmanager

from sandbox.model.errors import FileError, SandboxError

MOST_LISTED = 100


class FileProblems(FileError):
    """Each of `problems` names its own file and row."""

    def __init__(self, problems: list[str], *, more: bool = False) -> None:
        heading = f"The first {len(problems)} problems:" if more else f"{len(problems)} problems:"
        super().__init__("\n".join([heading, *problems]) if len(problems) > 1 else problems[0])
        self.problems = problems
        self.more = more


class Problems:
    def __init__(self) -> None:
        self._found: list[str] = []

    def __len__(self) -> int:
        return len(self._found)

    def add(self, problem: str) -> None:
        self._found.append(problem)
        if len(self._found) > MOST_LISTED:
            self.check()

    def concern(self, place: object) -> bool:
        return any(problem.startswith(str(place)) for problem in self._found)

    @contextmanager
    def noted(self, place: object = "") -> Iterator[None]:
        """What goes wrong inside is noted, and the work goes on after the block."""
        try:
            yield
        except FileProblems as error:
            if error.more:
                raise
            for problem in error.problems:
                self.add(problem)
        except SandboxError as error:
            self.add(f"{place}: {error}" if place else str(error))

    def check(self) -> None:
        if found := self._found:
            raise FileProblems(list(dict.fromkeys(found[:MOST_LISTED])), more=len(found) > MOST_LISTED)
