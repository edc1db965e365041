"""Convoy markers: raiding, shifting and editing them."""

from sandbox.formats.notation import ArmyLike
from sandbox.game.commands import Via
from sandbox.game.editor import Editor
from sandbox.game.log import Log
from sandbox.game.queries import Queries
from sandbox.variants.anniversary2.convoys.orders import RaidConvoy, SetConvoy, SetSailing, ShiftConvoy
from sandbox.variants.anniversary2.convoys.raiding import prey


class ConvoyOrders(Queries):
    def _home(self, home: str | None) -> str:
        return self._names.spaces.find(home) if home else ""

    def raid_convoy(
        self, units: ArmyLike, source: str, zone: str, via: Via = None, *, home: str | None = None
    ) -> Log:
        """Send warships or land-based aircraft against the enemy convoy in a zone, which may be their own.

        Where the zone has several, `home` picks one by its home zone.
        """
        names, find = self._names, self._names.spaces.find
        return self._give(
            RaidConvoy(names.army(units), find(source), find(zone), names.route(via), self._home(home))
        )

    def shift_convoy(self, source: str, target: str, *, home: str | None = None) -> Log:
        """Shift one of the mover's convoys by one zone, in the noncombat move."""
        find = self._names.spaces.find
        return self._give(ShiftConvoy(find(source), find(target), self._home(home)))

    def convoy_targets(self, units: ArmyLike, source: str) -> dict[str, str]:
        """The convoys that `raid_convoy` would accept for these units: each one's home, and its zone now."""
        army, source = self._names.army(units), self._names.spaces.find(source)
        return {
            convoy.home: convoy.zone
            for convoy in prey(self._state())
            if self._accepts(RaidConvoy(army, source, convoy.zone, (), convoy.home))
        }


class ConvoyEdits(Editor):
    def convoy(self, home: str, zone: str) -> Log:
        """Put the convoy with this home zone in it, or in a zone next to it."""
        find = self._names.spaces.find
        return self._apply(SetConvoy(find(home), find(zone)))

    def convoys_active(self, power: str, active: bool = True) -> Log:
        """Say whether a power's convoys sail, where its production and coasts allow either."""
        return self._apply(SetSailing(self._names.powers.find(power), bool(active)))
