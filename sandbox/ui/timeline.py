"""Stepping through a line, dragging along it, and playing it through."""

from functools import partial
from itertools import count
from math import gcd

from sandbox.draw.palette import line_colour
from sandbox.game.cursor import Stride
from sandbox.ui.controls import button, dropdown, icon_button, segments
from sandbox.ui.desk import Desk, Panel
from sandbox.ui.markup import Html, control, join, tag

_PACE: dict[Stride, int] = {"event": 450, "phase": 700, "turn": 1000, "round": 1400}  # milliseconds a step
_ROUND_LABELS = 12
_BANDS = 120  # any more would be a pixel or two wide


def _every(turns: int, powers: int) -> int:
    """How many turns a band stands for. A factor shared with the round would leave colours out."""
    return next(step for step in count(turns // _BANDS + 1) if gcd(step, powers) == 1)


class Timeline(Panel):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.stride: Stride = "phase"
        self.playing = False
        self._tracks: dict[str, Html] = {}
        """The track by theme. It is kept until the game changes."""

    def game_changed(self) -> None:
        self._tracks = {}

    def _start(self) -> int:
        return min(self.game.moments("turn"), default=0)

    def _play(self) -> None:
        self.playing = not self.playing
        if self.playing and self.game.moment == self.game.last_moment:
            self.game.goto(self._start())

    def _step(self, _value: str) -> None:
        self.game.forward(self.stride)

    def _track(self) -> Html:
        game, turns, owners = self.game, self.game.turn_starts, self.game.owners
        first, last = min([game.moment, *(turn.moment for turn in turns[:1])]), game.last_moment

        def along(moment: int) -> str:
            return f"{(moment - first) / max(last - first, 1):.2%}"

        # Each band runs to the end, and the next turn's covers the rest.
        bands = (
            tag(
                "i",
                style=f"left:{along(moment)};background:{line_colour(owners[power].color, self.desk.theme)}",
            )
            for moment, _, power in turns[:: _every(len(turns), len(game.powers))]
        )
        rounds = list({turn.round: turn.moment for turn in reversed(turns)}.items())[::-1]
        labels = (
            tag(
                "span",
                f"Round {number}" if len(rounds) < 4 and moment == first else number,
                style=f"left:{along(moment)}",
            )
            for number, moment in rounds[:: len(rounds) // _ROUND_LABELS + 1]
        )
        slider = control(
            "input",
            "Moment",
            lambda value: game.goto(min(int(value), game.last_moment)),
            type="range",
            min=first,
            max=last,
            data_value=game.moment,
        )
        ahead = tag("u", style=f"left:{along(game.moment)}") if game.moment < last else None
        return tag(".track", tag(".bands", bands, ahead), tag(".rounds", labels), slider)

    def body(self) -> Html:
        game = self.game
        ahead, behind = game.moment < game.last_moment, game.can_undo
        self.playing = self.playing and ahead
        if (theme := self.desk.theme) not in self._tracks:
            self._tracks[theme] = self._track()
        # Named for the moment, so that two views of one Workbench do not both step.
        tick = control(
            "i", f"Step from {game.moment}", self._step, data_after=_PACE[self.stride], hidden=True
        )
        return join(
            tag(
                ".tools",
                icon_button("To the start", "first", (lambda: game.goto(self._start())) if behind else None),
                icon_button("Step back", "back", partial(game.back, self.stride) if behind else None),
                icon_button(
                    "Pause" if self.playing else "Play through",
                    "pause" if self.playing else "play",
                    self._play if ahead or behind else None,
                ),
                icon_button("Step forward", "forward", partial(game.forward, self.stride) if ahead else None),
                icon_button("To the end", "last", partial(game.goto, game.last_moment) if ahead else None),
            ),
            segments(
                "Step by", {each: each.capitalize() for each in _PACE}, self.stride, self.setter("stride")
            ),
            self._tracks[theme],
            tag("span.muted", "Line"),
            dropdown("Line", game.lines, game.line, game.switch),
            button(
                "Bot plays this turn",
                partial(self.desk.order, self.desk.delegate_turn)
                if game.pending and not game.outdated
                else None,
                look="chip",
                title="The bot finishes this turn, and answers for the defenders. Undo takes it back.",
            ),
            tick if self.playing else None,
        )
