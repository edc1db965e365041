"""Commando raids, strikes on anti-ship guns, and atomic bombs."""

from collections.abc import Iterable

from sandbox.formats.names import Names
from sandbox.formats.notation import ArmyLike, several
from sandbox.game.commands import Via
from sandbox.game.editor import Editor
from sandbox.game.log import Log
from sandbox.game.queries import Queries
from sandbox.rules.relations import is_hostile
from sandbox.tactics.distances import within
from sandbox.variants.anniversary2.atomic.clouds import clouds
from sandbox.variants.anniversary2.atomic.discovery import STAGES
from sandbox.variants.anniversary2.atomic.orders import AtomicStrike, LoadBomb, SetAtomicStage, SetCloud
from sandbox.variants.anniversary2.gun_strikes import StrikeGun, guns_in
from sandbox.variants.anniversary2.special_infantry.orders import AIMS, CommandoRaid
from sandbox.variants.anniversary2.special_infantry.setting_out import possible_aims

_ROUTES = Names("way to raid", {"land": ["foot", "overland"], "sea": ["transport"], "air": ["parachute"]})
_AIMS = Names("aim of a raid", {aim: ["ic", "factory"] if aim == "complex" else [] for aim in AIMS})
_DELIVERIES = Names("way to deliver a bomb", {"rocket": [], "bomber": [], "submarine": ["sub"]})
_STAGES = Names("atomic stage", dict.fromkeys(STAGES, ()))


class SpecialOperations(Queries):
    def commando_raid(
        self,
        units: ArmyLike,
        source: str,
        target: str,
        via: Via = None,
        *,
        by: str | None = None,
        aim: str | Iterable[str] | None = None,
        heroes_escort: bool = False,
    ) -> Log:
        """Send commandos, with marines and airborne as escorts, to raid a territory and come back.

        They go `by` "land", "sea" or "air": by default the first that works. `aim` is "complex", "general",
        both, "bombs" or "gun": by default the first that is there. Heroes are commandos unless they escort.
        """
        return self._give(self._raid_order(units, source, target, via, by, aim, heroes_escort))

    def _raid_order(
        self,
        units: ArmyLike,
        source: str,
        target: str,
        via: Via = None,
        by: str | None = None,
        aim: str | Iterable[str] | None = None,
        heroes_escort: bool = False,
    ) -> CommandoRaid:
        names, find = self._names, self._names.spaces.find
        aims = tuple(map(_AIMS.find, aim.split(",") if isinstance(aim, str) else several(aim or ())))
        way = _ROUTES.find(by) if by else ""
        return CommandoRaid(
            names.army(units), find(source), find(target), way, aims, bool(heroes_escort), names.route(via)
        )

    def commando_aims(self, target: str) -> list[str]:
        """What a commando raid could aim at in this territory."""
        state, target = self._state(), self._names.spaces.find(target)
        hostile = target not in state.board.seas and is_hostile(state, target)
        return sorted(possible_aims(state, target), key=AIMS.index) if hostile else []

    def commando_targets(self, units: ArmyLike, source: str, *, by: str | None = None) -> list[str]:
        """Every territory that `commando_raid` would accept for these units."""
        lands = filter(self.commando_aims, self._rules.board.territories)
        return self._accepted((land, self._raid_order(units, source, land, by=by)) for land in lands)

    def strike_gun(self, units: ArmyLike, source: str, target: str, via: Via = None) -> Log:
        """Send bombers, escorts, commandos, or the ship that a bomber needs, against an anti-ship gun."""
        names, find = self._names, self._names.spaces.find
        return self._give(StrikeGun(names.army(units), find(source), find(target), names.route(via)))

    def gun_targets(self, units: ArmyLike, source: str) -> list[str]:
        """Every territory that `strike_gun` would accept for these units."""
        state, army, source = self._state(), self._names.army(units), self._names.spaces.find(source)
        armed = (land for land in state.board.territories if guns_in(state, land))
        return self._accepted((land, StrikeGun(army, source, land)) for land in armed)

    def atomic_strike(self, source: str, target: str, via: Via = None, *, by: str | None = None) -> Log:
        """Send one atomic bomb `by` "rocket", "bomber" or "submarine": by default the first that works.

        For a submarine, `source` is its sea zone. To escort a bomber, send fighters there with `raid`.
        """
        find, way = self._names.spaces.find, _DELIVERIES.find(by) if by else ""
        return self._give(AtomicStrike(find(source), find(target), way, self._names.route(via)))

    def atomic_targets(self, source: str, *, by: str | None = None) -> list[str]:
        """Every space that `atomic_strike` would accept for a bomb in `source`."""
        source, way = self._names.spaces.find(source), _DELIVERIES.find(by) if by else ""
        furthest = max(kind.move for kind in self.unit_types(self.power).values())
        near = within(self._rules.board, source, furthest)
        return self._accepted((space, AtomicStrike(source, space, way)) for space in near)

    def load_bomb(self, source: str, zone: str | None = None) -> Log:
        """Put an atomic bomb aboard a super submarine that began the turn beside its territory."""
        find = self._names.spaces.find
        return self._give(LoadBomb(find(source), find(zone) if zone else ""))

    def bomb_berths(self, source: str) -> list[str]:
        """Every sea zone that `load_bomb` would accept for a bomb in this territory."""
        source = self._names.spaces.find(source)
        return self._accepted((z, LoadBomb(source, z)) for z in self._rules.board.sea_neighbours[source])

    @property
    def clouds(self) -> list[str]:
        """The spaces where an atomic bomb has left a mushroom cloud."""
        return list(clouds(self._state()))


class AtomicEdits(Editor):
    def atomic(self, power: str, stage: str) -> Log:
        """Set how far a power is with the bomb: "nothing", "marker" or "discovered". Add a site as a unit."""
        return self._apply(SetAtomicStage(self._names.powers.find(power), _STAGES.find(stage)))

    def cloud(self, space: str, present: bool = True) -> Log:
        """Put a mushroom cloud over a space, or take it away. No unit is harmed."""
        return self._apply(SetCloud(self._names.spaces.find(space), bool(present)))
