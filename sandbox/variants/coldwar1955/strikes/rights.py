"""What this turn's attacks entitle each major to do in the second strike."""

from collections.abc import Callable
from typing import Final, NamedTuple

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.rules.combat.schedule import declared
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.relations import allied
from sandbox.variants.coldwar1955.battle.schedule import attackers_in
from sandbox.variants.coldwar1955.core.land import has_tech
from sandbox.variants.coldwar1955.statecraft.war import may_answer
from sandbox.variants.coldwar1955.strikes.ledger import Strike, strikes

mechanic = Mechanic("coldwar1955.second_strike_rights")

GROUPS: Final = 6


class Front(NamedTuple):
    """Where this turn's fighting is."""

    attackers: dict[str, tuple[str, ...]]
    """The attacking powers, by the space that they attack directly."""
    under_fire: tuple[str, ...]
    """The targets of long range attacks."""

    @property
    def pinned(self) -> tuple[str, ...]:
        return (*self.attackers, *self.under_fire)


def front(state: State) -> Front:
    with state.acting(state.mover):
        landings = assaults(state)
        attackers = {each.space: attackers_in(state, each.space, landings) for each in declared(state)}
    return Front(attackers, tuple(strike.target for strike in strikes(state) if not strike.by_bomber))


def provoked_by(state: State, attacker: str, space: str) -> tuple[str, ...]:
    """Whom an attack on this space is an attack on."""
    if space not in state.board.seas:
        holder = state.position.owner[space]
        return () if holder == attacker else (holder,)
    ships = (unit for unit, _ in state.units(space) if state.rules.domain[unit.kind] == "sea")
    return tuple(dict.fromkeys(u.power for u in ships if not allied(state, attacker, u.power)))


def nuclear_provocations(state: State, power: str) -> list[Strike]:
    """The nuclear attacks on it, and those of the other side on its friends."""
    return [
        strike
        for strike in strikes(state)
        if strike.nuclear
        and (
            power in strike.provokes
            or (
                not allied(state, power, strike.power)
                and any(allied(state, power, p) for p in strike.provokes)
            )
        )
    ]


def is_struck(state: State, power: str) -> bool:
    return any(strike.nuclear and power in strike.provokes for strike in strikes(state))


def replies_left(state: State, power: str) -> int | None:
    """How many more nuclear attacks it may make; None for any number."""
    if is_struck(state, power):
        return None
    made = sum(s.shots for s in strikes(state) if s.power == power and s.nuclear and s.second)
    return max(0, sum(strike.shots for strike in nuclear_provocations(state, power)) - made)


def conventional_provocations(state: State, power: str) -> list[str]:
    """Its spaces under any attack, if the option makes those count."""
    if not state.option("any_attack_grants_groups"):
        return []
    attacked = [s for s, by in front(state).attackers.items() if power in provoked_by(state, by[0], s)]
    return attacked + [strike.target for strike in strikes(state) if power in strike.provokes]


def groups_moved(state: State, power: str) -> tuple[tuple[str, str, str], ...]:
    """By purpose, source and target."""
    return tuple(state.turn_marked(f"groups of {power}", ()))


def has_groups(state: State, power: str) -> bool:
    return is_struck(state, power) or bool(conventional_provocations(state, power))


def batteries_located(state: State, power: str) -> list[Strike]:
    """The shellings that RATAC lets it answer."""
    if not has_tech(state, power, "ratac"):
        return []
    return [s for s in strikes(state) if power in state.turn_marked(f"rockets under strike {s.number}", ())]


@mechanic.amend(may_answer)
def a_nuclear_attack_too(base: Callable[..., bool], state: State, power: str, target: str) -> bool:
    return base(state, power, target) or any(s.power == target for s in nuclear_provocations(state, power))
