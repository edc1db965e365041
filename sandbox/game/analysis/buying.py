"""What to add to a battle, as users get it."""

from __future__ import annotations

from functools import cached_property
from html import escape
from typing import TYPE_CHECKING

from sandbox.draw.palette import Theme
from sandbox.engine.state import State
from sandbox.game.analysis.threats import Threats
from sandbox.model.errors import BadInput
from sandbox.odds.on_board import Method
from sandbox.rules.combat.schedule import outstanding
from sandbox.rules.relations import allied, enemies_in, is_hostile
from sandbox.rules.wording import army_text, counted, percent
from sandbox.tactics.foresight import awaits_orders, in_combat_move, next_combat_move
from sandbox.tactics.reinforcing import Addition, Reinforcer

if TYPE_CHECKING:
    import plotly.graph_objects as go
    import polars as pl

    from sandbox.game.game import Game

_POINTS = 10


class Adviser:
    """Finds the battle that a question about a space is about."""

    def __init__(self, game: Game, space: str, to: str | None, power: str | None, method: Method) -> None:
        if to not in (None, "hold", "take"):
            raise BadInput(f"The aim is to 'hold' or to 'take', not to {to!r}.")
        now = game._state()
        there = [now.position.owner.get(space, ""), *(unit.power for unit, _ in now.units(space))]
        holder = next((each for each in there if each in game.powers), "")
        buyer = game._names.powers.find(power) if power else holder if to == "hold" and holder else now.power
        contested = is_hostile(now, space, buyer) or bool(enemies_in(now, space, buyer))
        holding = to == "hold" if to else bool(holder) and allied(now, buyer, holder) and not contested
        self.rules, self.space, self.power, self.to = game._rules, space, buyer, "hold" if holding else "take"
        state = self._threatened(game, method) if holding else self._attacked(game, method)
        self.search = Reinforcer(state, space, buyer, method, attacking=not holding)

    def _threatened(self, game: Game, method: Method) -> State:
        found = Threats(
            game, game._state().side(self.power) or self.power, None, [self.space], method
        ).against(self.space)
        if not found:
            raise BadInput(
                f"Nothing can take {self.space} from the side of {self.power} in the turns to come."
            )
        self.against = str(found[0])
        return found[0]._attack.state

    def _attacked(self, game: Game, method: Method) -> State:
        now, space = game._state(), self.space
        if now.power == self.power and any(fixture.space == space for fixture in outstanding(now)):
            self.against = "On top of the attack as it is declared."
            return now
        if found := [
            t for t in Threats(game, None, self.power, [space], method).against(space) if not t.opener
        ]:
            self.against = "On top of all that can reach it."
            return found[0]._attack.state
        moving = awaits_orders(now.position, self.power)
        state = now if moving else in_combat_move(now, next_combat_move(now, self.power), self.power)
        if state is None or not (is_hostile(state, space) or enemies_in(state, space)):
            raise BadInput(f"{self.power} has no enemy in {space} to take it from.")
        self.against = f"Nothing of {self.power} can reach it yet."
        return state

    def for_budget(self, budget: int) -> Advice:
        return Advice(self, self.search.best(budget), budget)

    def for_chance(self, chance: float, most: int) -> Advice:
        if (found := self.search.cheapest(chance, most)) is None:
            best = percent(self.search.best(most).chance)
            raise BadInput(f"Even {most} IPCs {self.to} {self.space} with a chance of only {best}.")
        return Advice(self, found, found.cost)


class Advice:
    """Units to add. They are taken to be in the battle: building them and getting them there is up to you."""

    def __init__(self, adviser: Adviser, addition: Addition, budget: int) -> None:
        self._adviser, self._budget = adviser, budget
        self.space, self.power, self.to = adviser.space, adviser.power, adviser.to
        self.against = adviser.against
        """The battle that the units are added to, in words."""
        self.units, self.cost, self.chance = dict(addition.units), addition.cost, addition.chance
        self.odds = addition.odds
        """Those of the battle with the units added. None if there would be no battle."""
        self.proven = addition.proven
        """Whether every mix within the budget was solved. If not, no exchange of a few units improves it."""

    @property
    def chance_now(self) -> float:
        return self._adviser.search.best(0).chance

    @cached_property
    def _curve(self) -> list[tuple[int, Addition]]:
        most = max(self._budget + self._budget // 3, 12)
        budgets = {round(most * step / _POINTS) for step in range(_POINTS + 1)} | {self._budget}
        return [(budget, self._adviser.search.best(budget)) for budget in sorted(budgets)]

    def _text(self, units: dict[str, int]) -> str:
        return army_text(self._adviser.rules, units)

    @property
    def table(self) -> pl.DataFrame:
        """The best buy for a range of budgets, from nothing to a third more than this one."""
        import polars as pl

        rows = [(budget, self._text(a.units), a.cost, a.chance, a.proven) for budget, a in self._curve]
        return pl.DataFrame(rows, schema=["budget", "units", "cost", "chance", "proven"], orient="row")

    def chart(self, theme: Theme = "light") -> go.Figure:
        from sandbox.draw.chances import Bars, chance_chart

        chances = {addition.cost: addition.chance for _, addition in self._curve}
        notes = {addition.cost: self._text(addition.units) for _, addition in self._curve}
        bars = Bars("", "IPCs spent", chances, True, notes, self.cost)
        return chance_chart(f"The chance to {self.to} {self.space}", str(self), [bars], theme)

    def __str__(self) -> str:
        about = "" if self.odds is None or self.odds.exact else "about "
        chance = f"{self.to}s {self.space} with a chance of {about}{percent(self.chance)}"
        if not self.units:
            return f"With nothing added, {self.power} {chance}."
        added = f"{self._text(self.units)} ({counted(self.cost, 'IPC')})"
        return f"Adding {added}, {self.power} {chance}, up from {percent(self.chance_now)}."

    def __repr__(self) -> str:
        return f"{self}\n  {self.against}"

    def _repr_html_(self) -> str:
        return f"<div><b>{escape(str(self))}</b><br><small>{escape(self.against)}</small></div>"
