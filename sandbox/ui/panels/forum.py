"""A turn as text to copy, and what was noted when a TripleA file or a summary came in."""

import re

from sandbox.ui.controls import dropdown
from sandbox.ui.desk import Desk, Panel
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint, rule_note, section

_FLAGS_LISTED = 50
_BOX = "height:280px;white-space:pre-wrap;font-size:11px"


class ForumPage(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.game_changed()

    def game_changed(self) -> None:
        self.chosen = ""
        self.texts: dict[str, str] = {}

    def _turn(self) -> Html:
        turns = {f"Round {number} · {power}": (number, power) for number, power in self.game.postable_turns}
        if not turns:
            return hint(
                "Play a turn, and it is here to copy. To replay a summary, paste it under Game, Import."
            )
        title = self.chosen if self.chosen in turns else next(reversed(turns))
        if title not in self.texts:
            self.texts[title] = self.game.forum_text(*turns[title])
        # Without TripleA's margin, which leaves no room in a narrow box and which forums drop anyway.
        text = re.sub(r"(?m)^ {4}( {4})?", "", self.texts[title])
        return join(
            tag(
                ".row",
                dropdown("Turn to post", list(reversed(turns)), title, self.setter("chosen")),
                tag("button.button", "Copy", type="button", data_copy="true"),
            ),
            tag("textarea.field.paste", text, readonly=True, aria_label="Forum text", style=_BOX),
        )

    def _flags(self) -> list[Html]:
        flagged = [e for e in self.game.log if e.kind == "note" and e.data.get("flag")][-_FLAGS_LISTED:]
        return [
            tag(
                ".notice.warning",
                tag("b", f"Round {event.round} · {event.mover}"),
                tag("p", event.text),
                title=rule_note(self.game, event.data["breaks"]),
            )
            for event in reversed(flagged)
        ]

    def body(self) -> Html:
        flags, notes = self._flags(), [tag(".notice", note) for note in self.game.triplea_notes]
        return join(
            section("A turn as forum text", self._turn()),
            section("Flagged in summaries", flags) if flags else None,
            section("From the TripleA file", notes) if notes else None,
        )
