"""Missile defence: cancelling ballistic missiles before any dice are rolled."""

from collections.abc import Sequence
from typing import Final

from sandbox.engine.asking import choose, pick
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.rules.relations import allied
from sandbox.rules.wording import counted, listed
from sandbox.variants.coldwar1955.core.land import has_tech
from sandbox.variants.coldwar1955.strikes.fallout import contaminate
from sandbox.variants.coldwar1955.strikes.ledger import Strike, numbered, strike_off, strikes
from sandbox.variants.coldwar1955.strikes.stockpile import change_stock
from sandbox.variants.coldwar1955.strikes.weapons import ARSENAL, usable, weapons_text

mechanic = Mechanic("coldwar1955.interception")
ROCKS = mechanic.cite("tech.smart_rocks")
PEBBLES = mechanic.cite("tech.brilliant_pebbles")
ASAT = mechanic.cite("tech.asat")
ABM = mechanic.cite("tech.anti_ballistic_missile")

_INTERCEPTORS: Final = {
    "aaa": "anti_ballistic_missile",
    "light_cruiser": "advanced_anti_air_cruiser",
    "submarine": "anti_ballistic_missile_submarine",
}

Shares = Sequence[tuple[int, int]]
"""Counts of missiles by the number of their strike."""


def _missiles(state: State, power: str) -> list[Strike]:
    return [strike for strike in strikes(state) if strike.ballistic and strike.power != power]


def _threatens(state: State, strike: Strike, power: str) -> bool:
    return not allied(state, power, strike.power)


@mechanic.step("interception")
def offer_defences(state: State) -> None:
    powers = state.rules.powers
    in_orbit = [
        p for p in powers if has_tech(state, p, "smart_rocks") or has_tech(state, p, "brilliant_pebbles")
    ]
    state.push(
        *(Frame("interception.orbit", (power,)) for power in in_orbit),
        *(
            Frame("interception.ground", (power, space))
            for power in powers
            if has_tech(state, power, "anti_ballistic_missile")
            for space in dict.fromkeys(strike.target for strike in _missiles(state, power))
        ),
    )


def _pick_missiles(
    state: State, power: str, among: Sequence[Strike], least: int, most: int, key: str
) -> Shares:
    default, left = {}, most
    for strike in sorted(among, key=lambda each: not _threatens(state, each, power)):
        default[strike.label] = min(left, strike.shots) if least or _threatens(state, strike, power) else 0
        left -= default[strike.label]
    options = [{"label": s.label, "max": s.shots, "power": s.power, "space": s.target} for s in among]
    prompt = "Which ballistic missiles are cancelled?"
    picked = pick(
        state, power, "intercepted", prompt, options, key=key, least=least, most=most, default=default
    )
    return tuple((s.number, picked[s.label]) for s in among if picked.get(s.label))


def _shoot_down(state: State, power: str, shares: Shares, means: str, key: str) -> None:
    for number, count in shares:
        strike = numbered(state, number)
        strike_off(state, number, count)
        text = f"{power} cancels {counted(count, 'missile')} of {strike.label} with {means}."
        state.log("intercepted", text, key, power=power, space=strike.target, strike=number, missiles=count)


@mechanic.step("interception.orbit")
def cancel_from_orbit(state: State, power: str) -> None:
    missiles, pebbles = _missiles(state, power), has_tech(state, power, "brilliant_pebbles")
    most = state.option("free_cancellations") or sum(strike.shots for strike in missiles)
    shares = _pick_missiles(state, power, missiles, 0, most, PEBBLES if pebbles else ROCKS)
    if pebbles:
        _shoot_down(state, power, shares, "Brilliant Pebbles", PEBBLES)
    elif shares:
        state.push(Frame("interception.asat", (power, shares)))


@mechanic.step("interception.asat")
def answer_with_asat(state: State, power: str, shares: Shares) -> None:
    jammers = [other for other in state.rules.powers if other != power and has_tech(state, other, "asat")]
    standing = []
    for number, count in shares:
        strike = numbered(state, number)
        if jammer := next((other for other in jammers if _switches_off(state, other, power, strike)), ""):
            text = f"{jammer} switches off the Smart Rocks of {power} against {strike.label}."
            state.log("asat", text, ASAT, power=jammer, space=strike.target, strike=number)
        else:
            standing.append((number, count))
    _shoot_down(state, power, standing, "Smart Rocks", ROCKS)


def _switches_off(state: State, jammer: str, power: str, strike: Strike) -> bool:
    prompt = f"{power} turns its Smart Rocks on {strike.label}. Switch them off?"
    usual = "allow" if _threatens(state, strike, jammer) else "switch off"
    options = ["switch off", "allow"]
    answer = choose(state, jammer, "asat", prompt, options, key=ASAT, default=usual, space=strike.target)
    return answer == "switch off"


def _covers(state: State, power: str, space: str) -> bool:
    near = (unit for each in (space, *state.board.neighbours[space]) for unit, _ in state.units(each))
    return any(
        u.power == power and u.kind in _INTERCEPTORS and has_tech(state, power, _INTERCEPTORS[u.kind])
        for u in near
    )


def _thrifty(ready: dict[str, int], missiles: int) -> dict[str, int]:
    """The smallest weapon that is enough, or else the largest, until all are met. Never a salted one."""
    spent = {kind: 0 for kind in ready if kind != "salted"}
    while missiles > 0 and (left := [kind for kind in spent if spent[kind] < ready[kind]]):
        kind = next((each for each in left if ARSENAL[each].intercepts >= missiles), left[-1])
        spent[kind] += 1
        missiles -= ARSENAL[kind].intercepts
    return spent


@mechanic.step("interception.ground")
def fire_interceptors(state: State, power: str, space: str) -> None:
    missiles = [strike for strike in _missiles(state, power) if strike.target == space]
    if not (missiles and _covers(state, power, space)):
        return
    incoming = sum(strike.shots for strike in missiles)
    ready = {kind: min(n, incoming) for kind, n in usable(state, power).items() if ARSENAL[kind].intercepts}
    spent = pick(
        state,
        power,
        "interceptors",
        f"Spend which weapons against the {counted(incoming, 'missile')} aimed at {space}?",
        [{"label": kind, "max": n, "cancels": ARSENAL[kind].intercepts} for kind, n in ready.items()],
        key=ABM,
        least=0,
        most=incoming,
        default=_thrifty(ready, sum(s.shots for s in missiles if _threatens(state, s, power))),
        space=space,
    )
    if cancelled := min(incoming, sum(ARSENAL[kind].intercepts * n for kind, n in spent.items())):
        means = listed([weapons_text(kind, n) for kind, n in spent.items() if n])
        _shoot_down(
            state, power, _pick_missiles(state, power, missiles, cancelled, cancelled, ABM), means, ABM
        )
    for kind, count in spent.items():
        change_stock(state, power, kind, -count)
    for _ in range(spent.get("salted", 0)):
        contaminate(state, space, power, "salted")
