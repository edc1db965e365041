"""Tactical bombing, and giving units to an ally to carry."""

from sandbox.formats.notation import ArmyLike
from sandbox.game.commands import Via
from sandbox.game.log import Log
from sandbox.game.queries import Queries
from sandbox.rules.relations import enemies_in
from sandbox.variants.classic_house.bombing.orders import Bomb
from sandbox.variants.classic_house.movement.orders import Transfer


class SortieOrders(Queries):
    def bomb(self, units: ArmyLike, source: str, target: str, via: Via = None) -> Log:
        """Send bombers against the enemy units in a space. To bomb an installation, use `raid`."""
        names = self._names
        find = names.spaces.find
        return self._give(Bomb(names.army(units), find(source), find(target), names.route(via)))

    def bomb_targets(self, units: ArmyLike, source: str) -> list[str]:
        """Every space that `bomb` would accept for these units."""
        state, army, source = self._state(), self._names.army(units), self._names.spaces.find(source)
        occupied = (space for space in state.board.spaces if enemies_in(state, space))
        return self._accepted((space, Bomb(army, source, space)) for space in occupied)

    def transfer(self, units: ArmyLike, source: str, ally: str, zone: str | None = None) -> Log:
        """Give units to an ally for good, if it agrees, as they board its transports or carriers in `zone`.

        With no zone, infantry stay where they are, for the ally's air transports there.
        """
        names = self._names
        find = names.spaces.find
        return self._give(
            Transfer(names.army(units), find(source), names.powers.find(ally), find(zone) if zone else "")
        )
