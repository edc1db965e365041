"""Placing new units: the capital's needs first, then as near the front as the factories allow."""

from collections import Counter
from collections.abc import Mapping

from sandbox.bots.general.detachments import CAPITAL_RISK, FACTORY_RISK
from sandbox.bots.general.purchases import factory_sites
from sandbox.bots.general.shipbuilding import harbour
from sandbox.bots.general.survey import Survey
from sandbox.model.orders import Place, Selection
from sandbox.model.units import Unit, size
from sandbox.rules.factories import schedule
from sandbox.rules.mobilize import waiting
from sandbox.rules.movement.decks import loose_aircraft
from sandbox.tactics.distances import FAR
from sandbox.tactics.sketch import Sketch


def _left(sketch: Sketch, *domains: str) -> list[str]:
    """The kinds still to place, one entry for each unit, the cheapest first."""
    types = sketch.state.rules.unit_types
    kinds = [kind for kind in Counter(waiting(sketch.state)).elements() if types[kind].domain in domains]
    return sorted(kinds, key=lambda kind: types[kind].cost)


def _put(sketch: Sketch, kinds: list[str], space: str) -> None:
    for kind, count in Counter(kinds).items():
        any(sketch.add(Place((Selection(kind, fewer),), space)) for fewer in range(count, 0, -1))


def place_purchases(survey: Survey) -> Sketch:
    """Whatever finds no place here, the rules place by default."""
    state, sketch = survey.state, Sketch(survey.state)
    for purchase in state.position.purchases:
        if state.rules.domain[purchase.kind] == "facility":
            for site in factory_sites(survey, purchase.kind, purchase.economy)[: purchase.count]:
                _put(sketch, [purchase.kind], site)
    _launch_ships(survey, sketch)
    for site in (space for space in survey.strongholds if space in survey.factories):
        _reinforce(survey, sketch, site)

    def remoteness(site: str) -> tuple[bool, float]:
        if site in survey.ports:
            return False, FAR + survey.to_port.get(site, FAR)
        garrison = [*survey.defenders(state, site), *survey.recruits(site)]
        return survey.attack_on(site, garrison).capture > 0.6, survey.to_front(site)

    if not _left(sketch, "land", "air"):
        return sketch
    for site in survey.ports:
        short = min(6, survey.troops_needed(site)) - size(survey.defenders(sketch.state, site))
        _put(sketch, _left(sketch, "land")[::-1][: max(0, round(short))], site)
    for site in sorted(survey.factories, key=remoteness) if len(survey.factories) > 1 else survey.factories:
        if not waiting(sketch.state):
            break
        room = schedule(sketch.state, []).room.get(site, 0)
        _put(sketch, _left(sketch, "land")[::-1][:room], site)
        _put(sketch, _left(sketch, "land", "air"), site)
    return sketch


def _launch_ships(survey: Survey, sketch: Sketch) -> None:
    state = survey.state
    for zone in state.board.in_order(z for z in state.board.seas if loose_aircraft(state, z, state.power)):
        _put(sketch, [kind for kind in _left(sketch, "sea") if kind in state.rules.having("deck")], zone)
    sites = list(survey.factories)
    while (ships := _left(sketch, "sea")) and (
        berth := harbour(survey, sites, [(Unit(state.power, kind), 1) for kind in ships])
    ):
        _put(sketch, ships, berth[1])
        sites.remove(berth[0])


def _reinforce(survey: Survey, sketch: Sketch, site: str) -> None:
    state = survey.state
    held, kinds = survey.defenders(state, site), _left(sketch, "land", "air")
    if not kinds:
        return
    if survey.depots:
        trial = sketch.fork()
        _put(trial, kinds, site)
        kinds = list((Counter(kinds) - Counter(waiting(trial.state))).elements())
    else:
        kinds = kinds[: survey.factories[site]]
    capital = survey.is_own_capital(site)
    for count in range(len(kinds) + 1):
        recruits = [(Unit(state.power, kind), n) for kind, n in Counter(kinds[:count]).items()]
        if survey.attack_on(site, [*held, *recruits]).capture <= (CAPITAL_RISK if capital else FACTORY_RISK):
            _put(sketch, kinds[:count], site)
            return
    # A factory that cannot be held still gets a picket, so that it is not taken for nothing.
    _put(sketch, kinds if capital else kinds[: not any(state.profile(u).defense for u, _ in held)], site)


def place_bid(survey: Survey, budget: int, prices: Mapping[str, int]) -> Sketch:
    """Cheap troops, spread over the territories nearest the front."""
    state, sketch = survey.state, Sketch(survey.state)
    types = state.rules.unit_types
    troops = [kind for kind in prices if types[kind].domain == "land" and types[kind].defense]
    held = [space for space, owner in state.position.owner.items() if owner == state.power]
    if troops and held:
        kind = min(troops, key=prices.__getitem__)
        posts = sorted(held, key=survey.to_front)[:4]
        for index in range(budget // max(1, prices[kind])):
            _put(sketch, [kind], posts[index % len(posts)])
    return sketch
