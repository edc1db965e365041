"""What a game offers to those who also play in TripleA or on a forum."""

from pathlib import Path

from sandbox.formats.files import read_text
from sandbox.formats.notation import whole_number
from sandbox.game.commands import Commands
from sandbox.game.triplea.posting import turn_text, turns_of
from sandbox.game.triplea.replaying import replay
from sandbox.game.triplea.report import Replay
from sandbox.model.errors import BadInput

FROM_TRIPLEA = "From TripleA: "


class Forum(Commands):
    @property
    def triplea_notes(self) -> list[str]:
        """What could not be carried over, if this game began from a TripleA file."""
        first = self._node.ancestor(0).events
        return [event.text.removeprefix(FROM_TRIPLEA) for event in first if event.data.get("triplea")]

    def replay(self, summary: str | Path, *, strict: bool = False) -> Replay:
        """Play the turns of a TripleA summary from here, as far as they can be read. One undo takes it back.

        What the rules forbid is flagged and done anyway or, with `strict`, is where the replay stops.
        """
        summary = read_text(summary) if isinstance(summary, Path) else summary
        if not isinstance(summary, str):
            raise BadInput(f"A summary is text, or the Path of a file, not {summary!r:.80}.")
        draft, start = self._draft(), self._node
        report = replay(draft, summary, strict=bool(strict))
        self._commit(draft, "replay")
        report.log = self._events_between(start, self._node)
        return report

    @property
    def postable_turns(self) -> list[tuple[int, str]]:
        """The round and the power of each turn so far that `forum_text` can write."""
        return [(opening.round, opening.mover) for opening, _ in turns_of(self._node.path())]

    def forum_text(self, round: int | None = None, power: str | None = None) -> str:
        """A turn in the style of TripleA's summaries: by default the latest, as far as it has been played."""
        mover = self._names.powers.find(power) if power else None
        number = None if round is None else whole_number(round, "The round", 1)
        for opening, nodes in reversed(turns_of(self._node.path())):
            if number in (None, opening.round) and mover in (None, opening.mover):
                return turn_text(self._rules, nodes)
        wanted = (f" of {mover}" if mover else "") + (f" in round {number}" if number else "")
        raise BadInput(f"No turn{wanted} has been played on this line so far.")
