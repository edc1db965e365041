"""The analyses as methods of a game. Each loads on first use, and none changes the game."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from typing import TYPE_CHECKING, Literal, Self, cast

from sandbox.formats.notation import ArmyLike, whole_number
from sandbox.game.commands import Via
from sandbox.game.pictures import Pictured
from sandbox.model.errors import BadInput
from sandbox.model.units import Group, Unit

if TYPE_CHECKING:
    from sandbox.game.analysis.buying import Advice
    from sandbox.game.analysis.luck import Luck
    from sandbox.game.analysis.outlook import Outlook
    from sandbox.game.analysis.threats import Threats
    from sandbox.game.game import Game
    from sandbox.odds.on_board import Method
    from sandbox.odds.result import Odds

Goal = Literal["hold", "take"]
MOST_BUDGET = 500


def _method(runs: int) -> Method:
    from sandbox.odds.on_board import checked_method

    return checked_method(runs, 0, None)


class Analysed(Pictured):
    """In each method, `runs` is how often a battle is fought where its odds have to be sampled."""

    def _here(self: Self) -> Game:
        """A cursor that stays at this moment, whatever this one does next."""
        return cast("Game", copy(self))

    def threats(
        self, to: str | None = None, *, by: str | None = None, spaces: Via = None, runs: int = 50
    ) -> Threats:
        """The strongest attack that each enemy could make on each space, on its next turn.

        `to` and `by` are powers or sides. With neither, these are the threats to the mover's side.
        Naming a few `spaces` is quicker than the whole board.
        """
        from sandbox.game.analysis.threats import Threats

        return Threats(self._here(), to, by, self._names.route(spaces), _method(runs))

    def outlook(self, *, runs: int = 200) -> Outlook:
        """This turn's declared battles together: the chance that all or some succeed, and the total swing."""
        from sandbox.game.analysis.outlook import Outlook

        return Outlook(self._state(), _method(runs))

    def best_buy(
        self, space: str, budget: int, to: Goal | None = None, *, power: str | None = None, runs: int = 200
    ) -> Advice:
        """The units within a budget that do most to hold a space against its worst threat, or to take it."""
        from sandbox.game.analysis.buying import Adviser

        adviser = Adviser(self._here(), self._names.spaces.find(space), to, power, _method(runs))
        return adviser.for_budget(whole_number(budget, "The budget", 0, MOST_BUDGET))

    def cheapest(
        self,
        space: str,
        chance: float = 0.9,
        to: Goal | None = None,
        *,
        power: str | None = None,
        runs: int = 200,
    ) -> Advice:
        """The cheapest units to add so that a space is held, or taken, with at least this chance."""
        from sandbox.game.analysis.buying import Adviser

        if isinstance(chance, bool) or not isinstance(chance, int | float) or not 0 < chance < 1:
            raise BadInput(f"The chance lies between 0 and 1, as in 0.9, not {chance!r}.")
        adviser = Adviser(self._here(), self._names.spaces.find(space), to, power, _method(runs))
        return adviser.for_chance(chance, MOST_BUDGET)

    def luck(self, *, runs: int = 100) -> Luck:
        """Each battle fought on this line so far against its odds, and the sums by power."""
        from sandbox.game.analysis.luck import Luck

        return Luck(self._rules, self._node, _method(runs))

    def odds_if(
        self,
        space: str,
        attackers: ArmyLike,
        power: str | None = None,
        *,
        defenders: Mapping[str, ArmyLike] | None = None,
        by_sea: ArmyLike = "",
        bombard: ArmyLike = "",
        runs: int = 1_000,
    ) -> Odds:
        """The odds if a power, by default the mover, attacked a space with these units, wherever they are.

        `by_sea` land as well. `defenders`, by power, stand in for the units that are there.
        """
        from sandbox.odds.hypothetical import odds_if

        space, power = self._names.spaces.find(space), self._names.powers.find(power or self.power)
        if not isinstance(defenders or {}, Mapping):
            raise BadInput(f"Give the defenders by power, as in {{'Germany': '3 inf'}}, not {defenders!r}.")
        landing, offshore = self._force(power, by_sea, space), self._force(power, bombard, "")
        if not (overland := self._force(power, attackers, space)) and not landing:
            raise BadInput("Name at least one attacking unit.")
        owners = self._names.owners
        there = [
            g for who, army in (defenders or {}).items() for g in self._force(owners.find(who), army, space)
        ]
        return odds_if(
            self._state(),
            space,
            power,
            overland,
            by_sea=landing,
            bombard=offshore,
            defenders=None if defenders is None else there,
            method=_method(runs),
        )

    def _force(self, power: str, army: ArmyLike, space: str) -> list[Group]:
        units = self._names.army(army, may_be_empty=True)
        stranger = "sea" if space and space not in self._rules.board.seas else "land"
        for kind in (each.kind for each in units if self._rules.domain[each.kind] == stranger):
            raise BadInput(
                f"{self._rules.unit_types[kind].plural.capitalize()} cannot fight in {space or 'a fleet'}."
            )
        return [(Unit(power, each.kind, int("damaged" in each.notes)), each.count) for each in units]
