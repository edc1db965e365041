"""A battle calculator that a click on the map fills in."""

from collections import Counter
from contextlib import suppress
from functools import partial

from sandbox.model.errors import BadInput
from sandbox.model.variant import UnitType
from sandbox.ui.controls import dropdown, stepper, toggle
from sandbox.ui.desk import Desk, Marks, Panel
from sandbox.ui.gauges import LIVE_RUNS, histogram, odds_bar
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint, labelled, section, sentence, unit_icon

_MOST = 1_000


class CalculatorPage(Panel):
    title = "Battle"

    def __init__(self, desk: Desk) -> None:
        super().__init__(desk)
        self.space, self.power, self.by_sea = "", self.game.power, False
        self.attackers = Counter[str]()
        self.defenders: dict[str, Counter[str]] = {}
        self._result: tuple[object, Html, Html] = (None, Html(), Html())

    def game_changed(self) -> None:
        self._result = (None, Html(), Html())

    def clicked(self, space: str, power: str = "") -> None:
        """With the units there, against the attack that is declared or else the strongest that could be."""
        game, self.space, self.attackers, self.by_sea = self.game, space, Counter(), False
        if not space:
            return
        holders = [each for each in (game.owner(space), *game.units(space)) if each]
        self.power = power or game.power
        if space in game.battles and self.power == game.power:
            self.attackers = Counter(game.odds(space, runs=1).attackers)
        else:
            ours = not power and all(game.are_allies(game.power, each) for each in holders)
            with suppress(BadInput):
                threat = game.threats(by=None if ours else self.power, spaces=[space], runs=LIVE_RUNS)[space]
                self.power, self.attackers = threat.attacker, Counter(threat.attackers)
            if ours and not self.attackers:
                self.power = next((p for p in game.powers if not game.are_allies(p, game.power)), game.power)
        there = {each: Counter(game.units(space).get(each, {})) for each in holders}
        others = [each for each in game.powers if not game.are_allies(each, self.power)]
        self.defenders = {p: units for p, units in there.items() if not game.are_allies(p, self.power)}
        self.defenders = self.defenders or {each: Counter() for each in others[:1]}

    def marks(self) -> Marks:
        return Marks(self.space or None)

    @property
    def _at_sea(self) -> bool:
        return self.game.spaces[self.space].kind == "sea"

    def _roles(self, unit: UnitType) -> tuple[bool, bool]:
        """Whether it can be among the attackers here, and among the defenders."""
        if unit.domain == "air" or unit.domain == ("sea" if self._at_sea else "land"):
            return bool(unit.attack) or self._at_sea, True
        if unit.domain == "sea":
            return self.by_sea and "bombard" in unit.traits, False
        return False, unit.domain == "facility" and not self._at_sea and "anti_air" in unit.traits

    def _defend_with(self, kind: str, count: int) -> None:
        """More join the first of the defenders, and fewer are taken from whoever has one."""
        change = count - sum(units[kind] for units in self.defenders.values())
        next(units for units in self.defenders.values() if change > 0 or units[kind])[kind] += change

    def _row(self, unit: UnitType) -> Html | None:
        attacks, defends = self._roles(unit)
        ours, theirs = self.attackers[unit.id], sum(units[unit.id] for units in self.defenders.values())
        attack, defend = partial(self.attackers.__setitem__, unit.id), partial(self._defend_with, unit.id)
        return (
            tag(
                ".row.unit.chosen" if ours or theirs else ".row.unit",
                tag(
                    ".face",
                    unit_icon(self.game, self.power, unit.id),
                    tag("span.grow", sentence(unit.name)),
                ),
                stepper(f"attacking {unit.id}", ours, _MOST, attack) if attacks else tag(".stepper.absent"),
                stepper(f"defending {unit.id}", theirs, _MOST, defend) if defends else tag(".stepper.absent"),
            )
            if attacks or defends
            else None
        )

    def _worked_out(self) -> tuple[Html, Html]:
        """The bar, and the details. Kept until something changes, since sampling takes a while."""
        types, attackers = self.game.unit_types(), +self.attackers
        defenders = {
            power: {kind: n for kind, n in units.items() if n and self._roles(types[kind])[1]}
            for power, units in self.defenders.items()
        }
        asked = (self.space, self.power, self.by_sea, attackers, defenders)
        if self._result[0] != asked:
            of = {
                d: {k: n for k, n in attackers.items() if types[k].domain == d}
                for d in ("land", "sea", "air")
            }
            try:
                odds = self.game.odds_if(
                    self.space,
                    of["air"] | (of["sea"] if self._at_sea else {} if self.by_sea else of["land"]),
                    self.power,
                    defenders=defenders,
                    by_sea=of["land"] if self.by_sea else "",
                    bombard=of["sea"] if self.by_sea else "",
                    runs=LIVE_RUNS,
                )
            except BadInput as error:
                self._result = (asked, hint(str(error)), Html())
            else:
                self._result = (asked, odds_bar(odds), section("The trade", histogram(odds.swing_chances)))
        return self._result[1:]

    def body(self) -> Html:
        game = self.game
        chooser = self.space_chooser("Space to calculate", self.space)
        if not self.space:
            return join(
                chooser, hint("Or click one on the map. Its units, and all that can reach it, are filled in.")
            )
        landing = toggle("From the sea", self.by_sea, partial(self.setter("by_sea"), not self.by_sea))
        attacker = dropdown("Attacker", game.powers, self.power, partial(self.clicked, self.space))
        rows = [self._row(unit) for unit in game.unit_types(self.power).values()]
        heads = tag(".row.two-sides", tag(".grow"), tag("small", "Attack"), tag("small", "Defend"))
        coastal = not self._at_sea and any(game.spaces[s].kind == "sea" for s in game.neighbours(self.space))
        return join(
            chooser, labelled(landing if coastal else None, attacker), heads, rows, self._worked_out()[1]
        )

    def footer(self) -> Html:
        return self._worked_out()[0] if self.space else Html()
