"""Flying over neutrals: tolls, flak, dogfights, and routes that keep clear of all three."""

from collections import Counter
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from sandbox.engine.asking import pick
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import Group, Unit, size
from sandbox.rules.accounts import destroy
from sandbox.rules.combat.antiaircraft import best_gun, gun_shots
from sandbox.rules.combat.fire import roll_volley
from sandbox.rules.combat.fire_plan import Shot, Volley, arranged, kinds_in
from sandbox.rules.combat.forces import ATTACKER, DEFENDER
from sandbox.rules.movement.passing_fire import Party, gauntlet, let_pass, passing, passings, steps_against
from sandbox.rules.movement.routes import Route, attacking, crossed, hazard
from sandbox.rules.movement.search import flights, shortest_flights
from sandbox.rules.relations import at_war
from sandbox.rules.selection import first
from sandbox.rules.wording import counted, force_text, labels
from sandbox.variants.anniversary2.neutrals import borders
from sandbox.variants.anniversary2.neutrals.invasion import commander_of
from sandbox.variants.anniversary2.neutrals.sanctions import violate
from sandbox.variants.anniversary2.neutrals.standing import garrison, is_strict, sovereigns, stance

mechanic = Mechanic("anniversary2.neutrals.airspace")
BELLIGERENT_FLAK = mechanic.cite("neutral.belligerent_flak")
STRICT_FLAK = mechanic.cite("neutral.strict_flak")
DOGFIGHT = mechanic.cite("neutral.belligerent_dogfight")
VIOLATION = mechanic.cite("ruling.neutral_violation")


def _minds(state: State, territory: str, power: str) -> bool:
    return stance(state, territory, power) not in ("", "friendly") and bool(garrison(state, territory))


@mechanic.amend(gauntlet)
def neutrals_overflown(
    base: Callable[..., tuple[str, ...]], state: State, unit: Unit, route: Route
) -> tuple[str, ...]:
    if state.rules.domain[unit.kind] != "air":
        return base(state, unit, route)
    over = crossed(unit, route) if attacking(state) else route[1:-1]
    return tuple(space for space in over if space not in unit.paid and _minds(state, space, unit.power))


@mechanic.amend(hazard)
def keep_clear(base: Callable[..., int], state: State, unit: Unit, space: str) -> int:
    flies = state.rules.domain[unit.kind] == "air"
    return base(state, unit, space) + (flies and _minds(state, space, unit.power))


@mechanic.amend(flights)
def the_long_way_home(
    base: Callable[..., dict[str, Route]],
    state: State,
    unit: Unit,
    start: str,
    reach: int,
    *,
    wary: bool = False,
    to: str = "",
) -> dict[str, Route]:
    """With no range left to save, a detour costs nothing."""
    if state.phase != "noncombat_move":
        return base(state, unit, start, reach, wary=wary, to=to)
    direct = base(state, unit, start, reach, wary=wary)
    shunned = frozenset(
        space
        for space in sovereigns(state)
        if space in direct and space not in unit.paid and _minds(state, space, unit.power)
    )
    if not shunned:
        return direct
    memo, key = state.memo(), ("around", unit.kind, start, reach, shunned)
    if key not in memo:
        memo[key] = direct | shortest_flights(state, unit, start, reach, shunned=shunned)
    around: dict[str, Route] = memo[key]
    return around


@mechanic.amend(steps_against)
def toll_flak_and_fighters(
    base: Callable[..., list[Frame]], state: State, territory: str, domain: str
) -> list[Frame]:
    if domain != "air":
        return base(state, territory, domain)
    return [Frame(f"airspace.{step}", (territory,)) for step in ("toll", "flak", "dogfight")]


def _groups(parties: Sequence[Party]) -> list[Group]:
    return [(party.unit, party.number) for party in parties]


def _options(state: State, parties: Sequence[Party]) -> tuple[list[dict[str, Any]], dict[str, list[Party]]]:
    """Options for a pick among aircraft on their way to different places, the cheapest first."""
    named, behind = labels(state, (party.unit for party in parties)), dict[str, list[Party]]()
    spread_out = len({party.space for party in parties}) > 1
    for party in sorted(parties, key=lambda each: (len(each.unit.cargo), state.profile(each.unit).cost)):
        behind.setdefault(named[party.unit] + f" bound for {party.space}" * spread_out, []).append(party)
    options = [
        {
            "label": label,
            "max": size(_groups(alike)),
            "unit": alike[0].unit.kind,
            "power": alike[0].unit.power,
        }
        for label, alike in behind.items()
    ]
    return options, behind


def _picked(behind: dict[str, list[Party]], picked: dict[str, int]) -> list[Party]:
    found = []
    for label, wanted in picked.items():
        for party in behind[label]:
            if count := min(wanted, party.number):
                found.append(party._replace(number=count))
                wanted -= count
    return found


@mechanic.step("airspace.toll")
def pay_or_trespass(state: State, territory: str) -> None:
    if stance(state, territory) != "strict":
        return
    cash = borders.cash(state)
    able = [party for party in passing(state, territory, "air") if borders.toll(state, party.unit) <= cash]
    options, behind = _options(state, able)
    for option in options:
        option["cost"] = borders.toll(state, behind[option["label"]][0].unit)
    flak = " and AA fire" * bool(best_gun(state, garrison(state, territory), territory))
    prompt = f"Which aircraft pay the toll to fly over {territory}? Any others draw a sanction{flak}."
    picked = pick(
        state,
        state.power,
        "toll",
        prompt,
        options,
        key=borders.TOLL_TERMS,
        least=0,
        most=size(_groups(able)),
        default={},
        space=territory,
        budget=cash,
    )
    paying = _picked(behind, picked)
    borders.pay_tolls(state, _groups(paying), territory)
    for party in paying:
        clear = let_pass(state, party)
        ahead = tuple(space for space in clear.flak if space != territory)
        state.swap(
            party.space, clear, replace(clear, paid=(*clear.paid, territory), flak=ahead), party.number
        )


@mechanic.step("airspace.flak")
def trespass(state: State, territory: str) -> None:
    if not (planes := _groups(passing(state, territory, "air"))):
        return
    text = f"{state.power} violates the airspace of {territory} with {force_text(state, planes)}."
    state.log("overflight", text, VIOLATION, space=territory)
    violate(state, territory)
    key = STRICT_FLAK if is_strict(state, territory) else BELLIGERENT_FLAK
    if shots := gun_shots(state, planes, best_gun(state, garrison(state, territory), territory)):
        salvo = Volley(f"neutral flak {passings(state)}", DEFENDER, shots, key, anti_air=True, verb="fire")
        hits = roll_volley(state, salvo, commander_of(state, state.position.owner[territory]), territory)
        state.push(*(Frame("airspace.losses", (territory, (*by,), n, key)) for by, n in hits.items() if n))


def _value(state: State, unit: Unit, role: str) -> int:
    return state.profile(unit).traits.get(role, 0)


@mechanic.step("airspace.dogfight")
def dogfight(state: State, territory: str) -> None:
    planes, air = _groups(passing(state, territory, "air")), kinds_in(state, "air")
    interceptors = [
        (unit, count)
        for unit, count in garrison(state, territory)
        if _value(state, unit, "interceptor") and at_war(state, state.power, unit.power)
    ]
    if not (planes and interceptors) or stance(state, territory) == "strict":
        return

    def hits(side: str, shots: list[Shot], power: str, verb: str) -> int:
        salvo = Volley(f"neutral dogfight {passings(state)} {side}", side, arranged(state, shots), DOGFIGHT)
        return sum(roll_volley(state, salvo._replace(verb=verb), power, territory).values()) if shots else 0

    rising = [Shot(unit.kind, count, _value(state, unit, "interceptor"), air) for unit, count in interceptors]
    replies = [
        Shot(unit.kind, count, _value(state, unit, "air_battle"), air)
        for unit, count in planes
        if _value(state, unit, "air_battle")
    ]
    suffered = hits(DEFENDER, rising, commander_of(state, interceptors[0][0].power), "intercept")
    scored = hits(ATTACKER, replies, state.power, "fires back")
    destroy(state, territory, first(interceptors, scored), f"in a dogfight over {territory}", DOGFIGHT)
    if suffered:
        state.push(Frame("airspace.losses", (territory, tuple(sorted(air)), suffered, DOGFIGHT)))


@mechanic.step("airspace.losses")
def shot_down(state: State, territory: str, kinds: tuple[str, ...], hits: int, key: str) -> None:
    options, behind = _options(state, [p for p in passing(state, territory, "air") if p.unit.kind in kinds])
    labelled = [option["label"] for option in options for _ in range(option["max"])][:hits]
    prompt = f"Lose {counted(len(labelled), 'aircraft', 'aircraft')} over {territory}."
    picked = pick(
        state,
        state.power,
        "overflight_losses",
        prompt,
        options,
        key=key,
        least=len(labelled),
        most=len(labelled),
        default=Counter(labelled),
        space=territory,
    )
    for party in _picked(behind, picked):
        destroy(state, party.space, [(party.unit, party.number)], f"over {territory}", key)
