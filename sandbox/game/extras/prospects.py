"""Where airlifts, strikes, second strike moves and proxies could go, for lighting up a map."""

from collections import Counter
from collections.abc import Iterable

from sandbox.formats.notation import ArmyLike
from sandbox.game.queries import Queries
from sandbox.model.errors import BadInput
from sandbox.model.orders import Airlift, Army, DeclareWar, Order
from sandbox.model.units import Unit
from sandbox.rules.movement.airlift import seats
from sandbox.rules.relations import enemies_in, is_hostile
from sandbox.variants.coldwar1955.economy.orders import ClearSite
from sandbox.variants.coldwar1955.statecraft.orders import Command
from sandbox.variants.coldwar1955.strikes.launchers import KINDS, range_of
from sandbox.variants.coldwar1955.strikes.ledger import strikes
from sandbox.variants.coldwar1955.strikes.orders import CounterAttack, Escort, Nuke, Reinforce, Shell

_BASE_BONUS = 2
"""No base adds more than this to a move."""


class Prospects(Queries):
    def _within(self, source: str, steps: int) -> set[str]:
        found = edge = {source}
        for _ in range(steps):
            edge = {there for here in edge for there in self._rules.board.neighbours[here]} - found
            found = found | edge
        return found

    def _near(self, army: Army, source: str, by: str = "") -> set[str]:
        """Every space that could be in reach, so that orders need not be tried on the whole board."""
        state = self._state()
        kinds = [k for k, domain in state.rules.domain.items() if domain == by] or [s.kind for s in army]
        moves = [state.profile(Unit(state.power, kind)).move for kind in kinds]
        return self._within(source, (max(moves) + 2 if by else min(moves)) + _BASE_BONUS)

    def airlift_targets(self, units: ArmyLike, source: str) -> list[str]:
        """Every territory that `airlift` would accept for these units."""
        state, army, source = self._state(), self._names.army(units), self._names.spaces.find(source)
        if not any(seats(state, unit) for unit, _ in state.own_units(source)):
            return []
        lands = self._near(army, source, "air") - state.board.seas - {source}
        return self._accepted((land, Airlift(army, source, land)) for land in lands)

    def response_targets(self, order: str, units: ArmyLike, source: str, by: str = "") -> list[str]:
        """Every space that "reinforce", "counter_attack" or "escort" would accept for these units."""
        if order not in (Reinforce.name, CounterAttack.name, Escort.name):
            raise BadInput(f"{order!r} is not a second strike move: use reinforce, counter_attack or escort.")
        army, source = self._names.army(units), self._names.spaces.find(source)
        afloat = source in self._rules.board.seas and self._rules.domain[army[0].kind] == "land"

        def given(target: str) -> Order:
            if order == Escort.name:
                return Escort(army, source, target)
            return (Reinforce if order == Reinforce.name else CounterAttack)(army, source, target, (), by)

        near = self._near(army, source, "sea" if afloat else by) - {source}
        state = self._state()
        if order == Escort.name:
            near &= {strike.target for strike in strikes(state)}
        elif order == CounterAttack.name:
            near = {space for space in near if is_hostile(state, space) or enemies_in(state, space)}
        if self._rules.domain[army[0].kind] == "land":
            near -= state.board.seas
        if by == "sea":
            near = {land for land in near if state.board.sea_neighbours[land]}
        return self._accepted((space, given(space)) for space in near)

    def command_targets(self, minor: str, units: ArmyLike, source: str) -> list[str]:
        """Every space that `command` would accept for these units, their own included."""
        names = self._names
        minor, army, source = names.owners.find(minor), names.army(units), names.spaces.find(source)
        return self._accepted(
            (space, Command(minor, army, source, space)) for space in self._near(army, source)
        )

    def launchers(self, space: str, *, nuclear: bool) -> dict[str, int]:
        """The acting power's units there that have no orders yet, of kinds that can deliver such fire."""
        state, found = self._state(), Counter[str]()
        for unit, count in state.own_units(self._names.spaces.find(space)):
            flies = nuclear and "payload" in state.profile(unit).traits
            fires = unit.kind in KINDS and range_of(state, unit, nuclear)
            if (flies or fires) and (not unit.mission or state.rules.domain[unit.kind] == "facility"):
                found[unit.kind] += count
        return dict(found)

    def targets_in_range(
        self,
        units: ArmyLike,
        source: str,
        among: Iterable[str],
        weapon: str = "",
        *,
        move_to: str = "",
        missiles: int = 1,
    ) -> list[str]:
        """Those of some spaces that `shell` would accept or, given a weapon, that `nuke` would."""
        find, army = self._names.spaces.find, self._names.army(units)
        source, post = find(source), find(move_to) if move_to else ""

        def given(target: str) -> Order:
            if weapon:
                return Nuke(army, source, target, weapon, "", post, (), missiles)
            return Shell(army, source, target, post)

        return self._accepted((space, given(space)) for space in map(find, among))

    def proxy_targets(self, minor: str) -> list[str]:
        """Those on whom the mover could have this minor declare war."""
        by = self._names.owners.find(minor)
        return [other for other in self._rules.owners if self._accepts(DeclareWar((other,), by))]

    def clearings(self, space: str) -> list[str]:
        """The kinds of facility that `clear_site` would accept there."""
        space = self._names.spaces.find(space)
        kinds = (kind for kind, domain in self._rules.domain.items() if domain == "facility")
        return [kind for kind in kinds if self._accepts(ClearSite(space, kind))]
