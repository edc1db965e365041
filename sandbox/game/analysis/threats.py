"""Threats as users get them: a table, a map, and a line on which to try each."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from html import escape
from typing import TYPE_CHECKING

from msgspec.structs import replace

from sandbox.draw.palette import Theme
from sandbox.draw.scene import Scene, Shade
from sandbox.engine.state import State
from sandbox.formats.names import Names
from sandbox.game.analysis.rehearsing import finish_turn, set_up
from sandbox.model.errors import BadInput, IllegalOrder
from sandbox.model.orders import Army, DeclareWar, Ferry, Move, Order
from sandbox.model.units import census
from sandbox.odds.on_board import Method
from sandbox.odds.result import Odds
from sandbox.rules.relations import allied
from sandbox.rules.selection import selection_text
from sandbox.rules.wording import army_text, listed, percent
from sandbox.tactics.distances import within
from sandbox.tactics.foresight import awaits_orders, powers_to_come
from sandbox.tactics.threats import Attack, attacks_by, can_openers, holders, merit

if TYPE_CHECKING:
    import polars as pl

    from sandbox.draw.picture import Picture
    from sandbox.game.game import Game

_COLUMNS = {
    **dict.fromkeys(("space", "holder", "attacker"), str),
    "chance": float,
    **dict.fromkeys(("attackers", "defenders"), str),
    **dict.fromkeys(("attacker_loss", "defender_loss", "swing"), float),
    **dict.fromkeys(("survivors", "counter_by", "counterattackers"), str),
    **dict.fromkeys(("counter_chance", "counter_loss", "counter_swing"), float),
    "dead_zone": bool,
    **dict.fromkeys(("opened_by", "opened_at", "declares_war"), str),
    "exact": bool,
    **dict.fromkeys(("chance_low", "chance_high"), float),
}
_ROWS_SHOWN = 12


class Threat:
    """All that one power can bring against one space. Losses are means in IPCs, sea battles included."""

    def __init__(self, game: Game, attack: Attack) -> None:
        self._game, self._attack = game, attack
        self.space, self.attacker = attack.space, attack.power

    @property
    def chance(self) -> float:
        """That the territory is taken, or the sea zone cleared. It allows for the opener's battle."""
        return self._attack.chance

    @property
    def odds(self) -> Odds:
        return self._attack.odds

    @property
    def attackers(self) -> dict[str, int]:
        return dict(census(self._attack.attackers))

    @property
    def defenders(self) -> dict[str, int]:
        return dict(census(self._attack.defenders))

    @property
    def survivors(self) -> dict[str, int]:
        """The attackers typically left after a win."""
        return dict(self._attack.survivors)

    @property
    def attacker_loss(self) -> float:
        return sum(odds.attacker_loss for odds in self._attack.battles)

    @property
    def defender_loss(self) -> float:
        return sum(odds.defender_loss for odds in self._attack.battles)

    @property
    def swing(self) -> float:
        return self.defender_loss - self.attacker_loss

    @property
    def declares_war(self) -> list[str]:
        return [power for o in self._attack.orders if isinstance(o, DeclareWar) for power in o.targets]

    @property
    def opener(self) -> Threat | None:
        """The attack with which an ally must first clear the way."""
        return Threat(self._game, self._attack.opener) if self._attack.opener else None

    @property
    def counterattack(self) -> Threat | None:
        """The strongest reply to a win, made on the survivors."""
        return Threat(self._game, reply) if (reply := self._attack.counterattack) else None

    @property
    def dead_zone(self) -> bool:
        """Whether the attack and then the counterattack are both more likely to succeed than not."""
        return self._attack.is_dead_zone

    @property
    def orders(self) -> list[str]:
        return [_order_text(self._attack.state, order) for order in self._attack.orders]

    def branch(self, name: str | None = None) -> Game:
        """A new line on which these orders have been given, with the combat move still open."""
        draft = self._game._draft()
        set_up(draft, self._attack)
        usual = f"{self.attacker} attacks {self.space}"
        line = self._game.branch(name or (None if usual in self._game.lines else usual))
        line._commit(draft, "threat")
        return line

    def _text(self, units: dict[str, int]) -> str:
        return army_text(self._game._rules, units)

    def _row(self, holder: str | None) -> tuple[object, ...]:
        reply, first = self.counterattack, self.opener
        opening = first.chance if first else 1
        return (
            *(self.space, holder, self.attacker, self.chance),
            *map(self._text, (self.attackers, self.defenders)),
            *(self.attacker_loss, self.defender_loss, self.swing, self._text(self.survivors)),
            *((reply.attacker, self._text(reply.attackers)) if reply else (None, None)),
            *((reply.chance, reply.attacker_loss, reply.swing) if reply else (None,) * 3),
            self.dead_zone,
            *((first.attacker, first.space) if first else (None, None)),
            listed(self.declares_war) or None,
            self.odds.exact,
            *(bound * opening for bound in self.odds.interval("success")),
        )

    def __str__(self) -> str:
        first, wars = self.opener, self.declares_war
        verb = "clears" if self.space in self._game._rules.board.seas else "takes"
        chance = percent(self.chance) if self.odds.exact else f"about {self.chance:.0%}"
        text = f"{self.attacker} {verb} {self.space} ({chance}) with {self._text(self.attackers)}"
        text += f", once {first.attacker} has won in {first.space}" if first else ""
        return text + (", after declaring war." if wars else ".")

    def __repr__(self) -> str:
        reply = f"Then {self.counterattack}" if self.counterattack else "No counterattack can reach it."
        return "\n  ".join([str(self), *self.orders, reply])


def _order_text(state: State, order: Order) -> str:
    def units(army: Army) -> str:
        return ", ".join(selection_text(state, selection) for selection in army)

    if isinstance(order, DeclareWar):
        return f"Declare war on {listed(order.targets)}."
    if isinstance(order, Ferry):
        troops = listed([f"{units(army)} from {source}" for source, army in order.units])
        return f"Land {troops} in {order.target}, from {order.zone}."
    assert isinstance(order, Move)
    way = f" by way of {listed(order.via)}" if order.via else ""
    return f"Move {units(order.units)} from {order.source} to {order.target}{way}".removesuffix(".") + "."


class Threats:
    """Look one up by its space, or go through them all, the likeliest first."""

    def __init__(
        self, game: Game, to: str | None, by: str | None, spaces: Sequence[str], method: Method
    ) -> None:
        self._spaces = spaces or tuple(game._rules.board.spaces)
        self._game, self._method, now = game, method, game._state()
        if to is None and by is None:
            to = now.side(now.mover) or now.mover
        self._to, self._by = (_team(game, who) if who is not None else None for who in (to, by))
        self._state = _settled(game)
        self.title = " ".join(
            ["Threats", *(f"{word} {team[0]}" for word, team in (("by", self._by), ("to", self._to)) if team)]
        )

    def _attacks(self) -> list[Attack]:
        state, now, to, by = self._state, self._game._state(), self._to, self._by
        wanted = [space for space in self._spaces if not to or holders(state, space) & to[1]]
        ahead = any(frame.step == "phase:combat_move" for frame in now.position.stack)
        moving = awaits_orders(now.position, now.power)
        order = powers_to_come(state, first=now.power if ahead or moving else "")
        hostile = [p for p in order if not (to and any(allied(state, p, each) for each in to[1]))]
        attackers = [power for power in hostile if not by or power in by[1]]
        # An ally that moves before them may open the way, through spaces that were not asked about.
        helpers = [
            p
            for i, p in enumerate(order)
            if any(allied(state, p, a) for a in order[i + 1 :] if a in attackers)
        ]
        near = {each for space in wanted for each in within(state.board, space, 2)}
        theirs = [s for s in state.board.in_order(near) if not holders(state, s).isdisjoint(order)]
        alone = [
            attack
            for power in order
            if power in helpers or power in attackers
            for attack in attacks_by(
                now if power == now.power and moving else state,
                power,
                [*(wanted if power in attackers else ()), *(theirs if power in helpers else ())],
                self._method,
                this_round=power == now.power and (ahead or moving),
            )
        ]
        opened = can_openers(state, alone, order, wanted)
        return [each for each in (*alone, *opened) if each.power in attackers and each.space in wanted]

    @cached_property
    def _all(self) -> list[Threat]:
        return [Threat(self._game, each) for each in sorted(self._attacks(), key=merit, reverse=True)]

    @cached_property
    def worst(self) -> dict[str, Threat]:
        """The likeliest threat to each space."""
        found: dict[str, Threat] = {}
        for threat in self:
            found.setdefault(threat.space, threat)
        return found

    def against(self, space: str) -> list[Threat]:
        name = self._game._names.spaces.find(space)
        return [threat for threat in self if threat.space == name]

    def __getitem__(self, space: str) -> Threat:
        if found := self.against(space):
            return found[0]
        raise BadInput(f"{self.title}: nothing can take {self._game._names.spaces.find(space)}.")

    def __iter__(self) -> Iterator[Threat]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    @property
    def table(self) -> pl.DataFrame:
        import polars as pl

        rows = [threat._row(self._state.position.owner.get(threat.space)) for threat in self]
        return pl.DataFrame(rows, schema=_COLUMNS, orient="row")

    @property
    def scene(self) -> Scene:
        """The game's scene, with each space shaded by its worst threat."""
        scene = self._game.scene
        spaces = (
            replace(view, shade=Shade(worst.chance, worst.dead_zone), notes=(*view.notes, str(worst)))
            if (worst := self.worst.get(view.name))
            else view
            for view in scene.spaces
        )
        return replace(scene, spaces=tuple(spaces), shading="Chance that it falls", stripes="Dead zone")

    def map(self, focus: str | Iterable[str] = (), theme: Theme = "light", *, width: int = 1100) -> Picture:
        return self._game._picture(self.scene, self.title, focus, theme, width)

    def _lines(self) -> list[str]:
        lines = [str(threat) for threat in self.worst.values()]
        more = [f"… and {len(lines) - _ROWS_SHOWN} more spaces: see .table"] * (len(lines) > _ROWS_SHOWN)
        return lines[:_ROWS_SHOWN] + more or ["There are none."]

    def __repr__(self) -> str:
        return "\n  ".join([self.title, *self._lines()])

    def _repr_html_(self) -> str:
        picture = self.map().svg if self._game.geometry else ""
        lines = "<br>".join(map(escape, self._lines()))
        return f"<div><b>{escape(self.title)}</b></div>{picture}<div style='line-height:1.6'>{lines}</div>"


def _team(game: Game, who: str) -> tuple[str, frozenset[str]]:
    """A side's or a power's name, and the owners that it stands for."""
    state, owners = game._state(), game._rules.owners
    sides: dict[str, tuple[str, ...]] = {side: () for power in game.powers if (side := state.side(power))}
    name = Names(
        "power or side", sides | {p: (owners[p].code, *owners[p].aliases) for p in game.powers}
    ).find(who)
    return name, frozenset(owner for owner in owners if name in (owner, state.side(owner)))


def _settled(game: Game) -> State:
    draft = game._draft()
    try:
        finish_turn(draft)
    except IllegalOrder as error:
        raise BadInput(
            f"Threats are read from the end of this turn, and it cannot end yet. {error}"
        ) from None
    return draft.state
