"""The long range and nuclear attacks declared this turn. Each unit that delivers one bears its number."""

from typing import Final, NamedTuple

from msgspec.structs import replace

from sandbox.engine.secrecy import secret
from sandbox.engine.state import State
from sandbox.model.units import Group, Unit, size
from sandbox.rules.wording import counted
from sandbox.variants.coldwar1955.strikes.stockpile import WEAPONS, change_stock

FIRE: Final = "fire"
"""The mission of a unit that attacks at long range."""


class Strike(NamedTuple):
    """What one order declared. Everything here is public."""

    number: int
    power: str
    launcher: str
    source: str
    target: str
    facility: str
    nuclear: bool
    shots: int
    """The weapons, or the units that shell, still to be resolved."""
    provokes: tuple[str, ...]
    """The owner of the territory aimed at, or of the ships."""
    second: bool
    """Whether it was declared in the second strike phase."""

    @property
    def by_bomber(self) -> bool:
        return self.launcher == "bomber"

    @property
    def ballistic(self) -> bool:
        return self.nuclear and self.launcher not in ("bomber", "rocket_artillery")

    @property
    def label(self) -> str:
        return f"strike {self.number} ({self.power}, {self.source} to {self.target})"


def all_strikes(state: State) -> list[Strike]:
    return [Strike(*row) for row in state.turn_marked("strikes", ())]


def strikes(state: State) -> list[Strike]:
    """Those still to be resolved, in the order declared."""
    return [strike for strike in all_strikes(state) if strike.shots]


def numbered(state: State, number: int) -> Strike:
    return Strike(*state.turn_marked("strikes")[number - 1])


def next_number(state: State) -> int:
    return len(state.turn_marked("strikes", ())) + 1


def _commit(state: State, power: str, weapon: str, count: int) -> None:
    """Kept apart from the turn's marks, so that it outlasts a turn that an edit cuts short."""
    name = secret(power, f"{weapon} weapons committed")
    state.mark(name, state.marked(name, 0) + count)


def take_back_committed(state: State) -> None:
    for power in state.rules.powers:
        for weapon in WEAPONS:
            if count := state.marked(secret(power, f"{weapon} weapons committed")):
                change_stock(state, power, weapon, count)
                _commit(state, power, weapon, -count)


def record(state: State, strike: Strike, weapon: str) -> None:
    state.extend_turn_mark("strikes", tuple(strike))
    if weapon:
        change_stock(state, strike.power, weapon, -strike.shots)
        _commit(state, strike.power, weapon, strike.shots)
        state.mark_turn(secret(strike.power, f"weapon of strike {strike.number}"), weapon)


def weapon_of(state: State, strike: Strike) -> str:
    """Empty for conventional fire, and to a player who may not see it."""
    return str(state.turn_marked(secret(strike.power, f"weapon of strike {strike.number}"), ""))


def strike_off(state: State, number: int, shots: int) -> None:
    strike = numbered(state, number)
    if weapon := weapon_of(state, strike):
        _commit(state, strike.power, weapon, -shots)
    rows = [s._replace(shots=s.shots - shots) if s.number == number else s for s in all_strikes(state)]
    state.mark_turn("strikes", tuple(map(tuple, rows)))


def launchers(state: State, strike: Strike) -> list[Group]:
    """Its units, where they are meant to deliver it."""
    space = strike.target if strike.by_bomber else strike.source
    return [group for group in state.units(space) if group[0].strike == strike.number]


def relieved(unit: Unit) -> Unit:
    return replace(unit, strike=0, mission="", target="")


def stand_down(state: State, number: int) -> list[Group]:
    """Relieve a strike's units, wherever they are. Returns them as they were."""
    found = [(s, u, n) for s, stack in state.position.units.items() for u, n in stack if u.strike == number]
    for space, unit, count in found:
        state.swap(space, unit, relieved(unit), count)
    return [(unit, count) for _, unit, count in found]


def cancel(state: State, strike: Strike, shots: int, why: str, key: str) -> None:
    """Call off some of a strike's shots. Their weapons go back to the stockpile."""
    if not shots:
        return
    strike_off(state, strike.number, shots)
    if weapon := weapon_of(state, strike):
        change_stock(state, strike.power, weapon, shots)
    what = f"keeps {counted(shots, 'nuclear weapon')}" if strike.nuclear else "holds its fire"
    text = f"{strike.power} {what} meant for {strike.target}: {why}."
    state.log("strike_cancelled", text, key, power=strike.power, space=strike.target, strike=strike.number)


def call_off(state: State, strike: Strike, why: str, key: str) -> None:
    """Cancel all of it. A bomber that was shot down has taken its weapon with it."""
    survivors = size(stand_down(state, strike.number))
    kept = survivors if strike.by_bomber else strike.shots
    strike_off(state, strike.number, strike.shots - kept)
    cancel(state, strike, kept, why, key)
