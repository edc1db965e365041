"""A game as a map."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from functools import lru_cache
from html import escape
from typing import TYPE_CHECKING, Any

import msgspec

from sandbox.draw.palette import Theme, emblem_svg, pale
from sandbox.draw.scene import (
    Arrow,
    ArrowKind,
    BattleMarker,
    BattleState,
    Convoy,
    Crossing,
    Facility,
    MapError,
    OwnerStyle,
    Scene,
    SpaceView,
    Stack,
)
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.game.extras.landmarks import Landmarks, landmarks
from sandbox.game.heat import heated
from sandbox.game.queries import Queries
from sandbox.model.events import Event
from sandbox.model.units import DONE, SUBMERGED, Group
from sandbox.rules.combat.schedule import outstanding
from sandbox.rules.relations import alignment_of, value_of
from sandbox.variants.anniversary2.anti_ship_guns.crossings import manned_crossings
from sandbox.variants.anniversary2.convoys.markers import convoys

if TYPE_CHECKING:
    from sandbox.draw.geometry import Geometry
    from sandbox.draw.picture import Picture

_ARROWS: dict[str, ArrowKind] = {
    "combat": "combat",
    "assault": "landing",
    "raid": "raid",
    "rocket": "raid",
    "commando": "raid",
    "atomic": "strike",
    "nuclear": "strike",
    "shelling": "strike",
    "retreat": "retreat",
    "blocked": "retreat",
}


def arrows_of(events: Iterable[Event]) -> tuple[Arrow, ...]:
    return tuple(
        Arrow(tuple(event.data["route"]), event.power, _ARROWS.get(event.data["manner"], "noncombat"))
        for event in events
        if event.kind in ("move", "strike") and "route" in event.data
    )


@lru_cache(maxsize=8)
def _geometry(text: str, variant: str) -> Geometry:
    # Imported here because it brings numpy, which `import sandbox` does without.
    from sandbox.draw.geometry import Geometry

    try:
        return Geometry(msgspec.json.decode(text), f"The map of {variant}")
    except msgspec.DecodeError as error:
        raise MapError(f"The map of {variant}: {error}") from None


@lru_cache(maxsize=4096)
def _space_view(
    rules: Ruleset,
    name: str,
    owner: str,
    groups: tuple[Group, ...],
    mover: str,
    value: int,
    signs: Landmarks,
    sailing: tuple[Convoy, ...],
) -> SpaceView:
    """`mover` is the power whose units show as spent once they can go no further, if any."""
    counts, damaged = (
        Counter[tuple[str, str, bool, bool, bool]](),
        Counter[tuple[str, str, bool, bool, bool]](),
    )
    facilities = []
    for holder, count in groups:
        if rules.domain[holder.kind] == "facility":
            facilities += [Facility(holder.kind, holder.damage)] * count
            continue
        for unit, aboard in ((holder, False), *((carried, True) for carried in holder.cargo)):
            spent = unit.power == mover and bool(unit.flags & DONE)
            key = (unit.power, unit.kind, aboard, bool(unit.flags & SUBMERGED), spent)
            counts[key] += count
            damaged[key] += count * bool(unit.damage)
    powers, kinds, space = list(rules.owners), list(rules.unit_types), rules.board.spaces[name]
    order = sorted(counts, key=lambda key: (powers.index(key[0]), key[2], kinds.index(key[1]), key))
    marks, notes = signs
    standing = "ruins" not in marks
    return SpaceView(
        name,
        owner or None,
        value,
        name in rules.capitals and standing,
        (standing and space.victory_city) or None,
        name in rules.board.impassable,
        marks,
        tuple(facilities),
        tuple(Stack(*key[:2], counts[key], damaged[key], *key[2:]) for key in order),
        notes,
        convoys=sailing,
    )


def _style(state: State, owner: str) -> OwnerStyle:
    """A minor whose alignment can change takes a pale shade of the leading power of its side."""
    rules, printed = state.rules, state.rules.owners[owner]
    if owner in rules.powers or (leaning := alignment_of(state, owner)) == owner:
        return OwnerStyle(owner, printed.code, printed.color)
    side = state.side(owner)
    leader = next((power for power in rules.powers if side and rules.side[power] == side), "")
    colour = pale(rules.owners[leader].color) if leader else printed.color
    return OwnerStyle(owner, printed.code, colour, leaning[:1].upper() + leaning[1:])


class Pictured(Queries):
    def colour(self, owner: str) -> str:
        """An owner's colour on the map now."""
        name = owner if owner in self._rules.owners else self._names.owners.find(owner)
        return _style(State(self._rules, self._position), name).colour

    @property
    def geometry(self) -> Geometry | None:
        """The outlines of the spaces; None for a board without a map."""
        text = self._rules.data.map
        return _geometry(text, self._rules.name) if text else None

    @property
    def scene(self) -> Scene:
        """What the map shows: the position, and this turn's moves and battles."""
        rules, position, events = self._rules, self._position, self.turn_log
        moving = position.pending is not None and "move" in position.pending.limits.get("orders", ())
        state, mover = self._state(), position.power if moving else ""
        battles: dict[str, BattleState] = {e.space: "fought" for e in events if e.kind == "battle_end"}
        battles |= {fixture.space: "pending" for fixture in outstanding(state)}
        if position.battle:
            battles[position.battle.space] = "current"
        markers = convoys(state)
        return Scene(
            tuple(
                _space_view(
                    rules,
                    name,
                    position.owner.get(name, ""),
                    groups,
                    mover if groups else "",
                    value_of(state, name) if name in position.owner else 0,
                    landmarks(state, name),
                    tuple(Convoy(each.power, each.active) for each in markers if each.zone == name),
                )
                for name, groups in position.units.items()
            ),
            tuple(_style(state, owner) for owner in rules.owners),
            arrows_of(events),
            tuple(BattleMarker(space, stage) for space, stage in battles.items()),
            crossings=tuple(Crossing(zones, holder) for zones, _, holder in manned_crossings(state)),
        )

    def map(self, focus: str | Iterable[str] = (), theme: Theme = "light", *, width: int = 1100) -> Picture:
        """A picture of the board, or of the part around the `focus` spaces."""
        return self._picture(self.scene, self._headline(), focus, theme, width)

    def heat_map(
        self,
        figures: Mapping[str, float],
        title: str = "Figure",
        focus: str | Iterable[str] = (),
        theme: Theme = "light",
        *,
        percent: bool = False,
        width: int = 1100,
    ) -> Picture:
        """The board shaded by your own figure for each space. With `percent`, 0.25 is written as 25%."""
        scene = heated(self.scene, figures, self._names.spaces, str(title), percent)
        return self._picture(scene, scene.shading, focus, theme, width)

    def _picture(
        self, scene: Scene, caption: str, focus: str | Iterable[str], theme: Theme, width: int
    ) -> Picture:
        from sandbox.draw.picture import Picture, render_svg

        if (geometry := self.geometry) is None:
            raise MapError(f"The board of {self.title} has no map.json, so it cannot be drawn.")
        spaces = self._names.route(focus or ())
        svg = render_svg(geometry, scene, theme=theme, focus=spaces, width=width)
        return Picture(svg, f"Map of {self.title}: {caption}")

    def _headline(self) -> str:
        result = self._position.result
        return repr(result) if result else f"Round {self.round}, {self.power}, {self.phase.replace('_', ' ')}"

    def _repr_html_(self) -> str:
        def figures(power: str, own: dict[str, Any]) -> str:
            return (
                f"<span style='white-space:nowrap;margin-right:16px'>"
                f"{emblem_svg(self._rules.owners[power].color)} {escape(power)} "
                f"<b>{own['treasury']}</b> IPCs, production <b>{own['production']}</b></span> "
            )

        return (
            f"<div style='line-height:1.7'><b>{escape(self._headline())}</b> "
            f"<span style='opacity:.65'>{escape(self.title)}, line {escape(self.line)}</span><br>"
            f"{''.join(figures(*each) for each in self.standings.items())}</div>"
            + (self.map().svg if self.geometry else "")
        )
