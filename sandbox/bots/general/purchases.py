"""What to buy: first for the capital's safety, then the ships that an army overseas needs, then troops."""

from collections import Counter
from collections.abc import Mapping
from math import inf

from sandbox.bots.general.basket import Basket
from sandbox.bots.general.detachments import CAPITAL_RISK, detachments
from sandbox.bots.general.home_guard import home_guards
from sandbox.bots.general.shipbuilding import contest_the_sea, fit_out_a_fleet, troops_wanted
from sandbox.bots.general.survey import Survey
from sandbox.engine.state import State
from sandbox.formats.notation import notation_of
from sandbox.model.units import size, with_cargo
from sandbox.model.variant import UnitType
from sandbox.rules.factories import facility_in, factories
from sandbox.rules.mobilize import site_ban
from sandbox.rules.relations import economy_of, territories_of
from sandbox.tactics.distances import FAR, within

AIR_SHARE = 0.3
"""The share of an army's value that it likes to have in aircraft."""
FULL_OUTPUT = 1.3
"""The cash for each place in its factories, in footsoldiers, beyond which it wants another."""
AIR_BUDGET = 33
"""The least cash from which it spares any for aircraft."""

# Recipes for an army: footsoldiers, guns and armour.
_DEFENSIVE = "fffffg"
_OFFENSIVE = "ffgfafa"
_PUNCH = "gfgaf"
_LEVY = "f"
_SEABORNE = "fffgfa"


def factory_sites(survey: Survey, kind: str, economy: str) -> list[str]:
    """Where this factory may go, the best first: safe, productive and near the front."""
    state = survey.state
    sites = [
        space
        for space, owner in state.position.owner.items()
        if owner == state.power
        and economy_of(state, owner, space) == economy
        and not facility_in(state, space, "factory")
        and not site_ban(state, kind, space)
    ]
    return sorted(sites, key=lambda space: site_drawback(survey, space))


def site_drawback(survey: Survey, site: str) -> float:
    """Below zero for a site that is worth a factory."""
    state, ours, theirs = survey.state, 0.0, 0
    for space in within(state.board, site, 2):
        troops = [g for g in with_cargo(state.units(space)) if state.rules.domain[g[0].kind] == "land"]
        # An ally's army may march on.
        ours += sum(n if u.power == state.power else n / 3 for u, n in troops if u.power in survey.friends)
        theirs += size(group for group in troops if group[0].power in survey.rivals)
    risk = survey.attack_on(site, survey.defenders(state, site)).capture
    unsafe = (3 + 6 * risk) * (risk > 0.1) + 3 * (theirs > ours)
    unsafe += FAR * (survey.is_backwater(site) or state.board.spaces[site].value < 2)
    return survey.to_front(site) - 3 * min(3, state.board.spaces[site].value) + 2.5 + unsafe


def shop(survey: Survey, economy: str, basket: Basket) -> Counter[str]:
    state = survey.state
    sites = {s: n for s, n in survey.factories.items() if economy_of(state, state.power, s) == economy}
    ports = [site for site in sites if site in survey.ports]
    front_room = sum(output for site, output in sites.items() if site not in ports)
    if (capital := state.rules.economies[economy].capital) in sites:
        _defend(survey, basket, capital)
    if survey.temper.mix:
        _keep_to(survey, basket, survey.temper.mix)
        return basket.counts
    if any(guard.is_hard_pressed(detachments(state)) for guard in home_guards(survey, economy)):
        _raise_troops(basket, basket.room, basket.cash, _DEFENSIVE)
        return basket.counts
    if not basket.counts:
        _build_a_factory(survey, basket, economy, front_room + min(10, sum(sites[port] for port in ports)))
    if basket.cash >= AIR_BUDGET and _lacks_aircraft(state):
        basket.take(_next_aircraft(state, basket))
    recipe = _PUNCH if _lacks_punch(state) else _OFFENSIVE
    if ports:
        # A depot may raise only infantry, and tanks bought for it would be left at home.
        workshops = (factories(state).keys() & sites.keys()).difference(ports)
        _raise_troops(
            basket, min(front_room, basket.room), basket.cash * 3 // 5, recipe if workshops else _LEVY
        )
        afloat = fit_out_a_fleet(survey, basket, ports)
        if not (afloat or front_room) and _is_worth_saving(survey, basket, economy, ports):
            return basket.counts
        _raise_troops(basket, min(basket.room, troops_wanted(survey, basket)), basket.cash, _SEABORNE)
        contest_the_sea(survey, basket, ports)
        # What cannot be shipped is better spent on aircraft.
        while basket.cash >= 12 and basket.take(_next_aircraft(state, basket)):
            pass
        _raise_troops(basket, min(basket.room, 2), basket.cash, _SEABORNE)
    else:
        _raise_troops(basket, basket.room, basket.cash, recipe)
    if survey.depots and not ports:
        # Where each kind has its own room, the plan above may not fit.
        while basket.take(basket.footsoldier) or basket.take(basket.aircraft):
            pass
    return basket.counts


def _is_worth_saving(survey: Survey, basket: Basket, economy: str, ports: list[str]) -> bool:
    """Whether one more income would buy a fleet that is safe, where ships bought piecemeal would be sunk."""
    income = sum(survey.board.spaces[space].value for space in territories_of(survey.state, economy))
    if basket.groups("sea") or basket.cash > 1.5 * income:
        return False
    return fit_out_a_fleet(survey, basket.with_more(income), ports)


def _keep_to(survey: Survey, basket: Basket, mix: Mapping[str, float]) -> None:
    """Each next unit is of the kind that is furthest below its share of the money."""
    names, on_sale = notation_of(survey.state.rules), {kind.id: kind for kind in basket.catalogue}
    shares = {kind: share for name, share in mix.items() if (kind := names.kind(name)) in on_sale and share}

    def excess(kind: str) -> float:
        return (basket.counts[kind] + 0.5) * basket.price(on_sale[kind]) / shares[kind]

    while basket.room and any(basket.take(on_sale[kind]) for kind in sorted(shares, key=excess)):
        if basket.counts.total() > 200:
            return


def _defend(survey: Survey, basket: Basket, capital: str) -> None:
    held = survey.defenders(survey.state, capital)
    if survey.temper.mix:
        # A user's mix gives way only if calling the neighbouring troops home would not do.
        held += [g for camp in survey.board.land_neighbours[capital] for g in survey.state.own_units(camp)]
    depots = [depot for depot in survey.depots if depot.space == capital]
    places = [depot.kinds for depot in depots for _ in range(depot.room)]
    # An empty entry is a place in a factory, which builds anything.
    for kinds in [*[()] * factories(survey.state).get(capital, 0), *places]:
        if survey.attack_on(capital, [*held, *basket.groups("land")]).capture <= CAPITAL_RISK:
            return
        basket.take(_sturdiest(basket, kinds) if kinds else basket.footsoldier)


def _sturdiest(basket: Basket, kinds: tuple[str, ...]) -> UnitType | None:
    """Where places are scarce, defence counts for more than price."""
    return basket.best(
        "land", lambda kind: kind.id in kinds and basket.price(kind) <= basket.cash and kind.defense**2
    )


def _build_a_factory(survey: Survey, basket: Basket, economy: str, room: int) -> None:
    """When there is more money than its factories can turn into troops for the front."""
    foot, state = basket.footsoldier, survey.state
    # One that has been lost is better taken back.
    lost = (state.board.spaces[site] for site in survey.industry if site in survey.prizes)
    room += sum(site.value for site in lost if site.original_owner == state.power)
    for factory in sorted((kind for kind in basket.catalogue if "factory" in kind.traits), key=basket.price):
        price = basket.price(foot) if foot else inf
        if basket.cash >= max(basket.price(factory) + 3 * price, room * price * FULL_OUTPUT):
            sites = factory_sites(survey, factory.id, economy)
            if sites and site_drawback(survey, sites[0]) < 0 and basket.take(factory):
                return


def _forces(state: State) -> list[tuple[UnitType, int]]:
    power, stacks = state.power, state.position.units.values()
    groups = with_cargo([g for stack in stacks for g in stack if g[0].power == power or g[0].cargo])
    return [(state.profile(unit), count) for unit, count in groups if unit.power == power]


def _lacks_aircraft(state: State) -> bool:
    value = Counter[str]()
    for kind, count in _forces(state):
        value[kind.domain] += kind.cost * count
    return value["air"] < AIR_SHARE * (value["air"] + value["land"])


def _lacks_punch(state: State) -> bool:
    """Whether its army is nearly all of the kind that defends better than it attacks."""
    troops = [(kind, count) for kind, count in _forces(state) if kind.domain == "land" and kind.attack]
    return sum(count * (1 if kind.attack < kind.defense else -4) for kind, count in troops) > 10


def _next_aircraft(state: State, basket: Basket) -> UnitType | None:
    """One bomber to three fighters."""
    bomber = basket.best("air", lambda kind: kind.attack * kind.move * (basket.price(kind) <= basket.cash))
    planes = [*_forces(state), *((state.profile(unit), count) for unit, count in basket.groups("air"))]
    total = sum(count for kind, count in planes if kind.domain == "air")
    bombers = sum(count for kind, count in planes if bomber and kind.id == bomber.id)
    return bomber if bomber and 4 * bombers + 2 < total else basket.aircraft


def _raise_troops(basket: Basket, room: int, budget: int, recipe: str) -> None:
    """Units in the recipe's order, and dearer ones when factories are short."""
    if not (foot := basket.footsoldier):
        return
    guns = basket.best("land", lambda kind: "support" in kind.traits) or foot
    armour = basket.best("land", lambda kind: kind.attack**2 * kind.move) or foot
    all_of_it = budget == basket.cash and recipe != _SEABORNE
    kinds, chosen = {"f": foot, "g": guns, "a": armour}, list[UnitType]()
    for kind in (kinds[recipe[index % len(recipe)]] for index in range(room)):
        if affordable := next((each for each in (kind, foot) if basket.price(each) <= budget), None):
            chosen.append(affordable)
            budget -= basket.price(affordable)
    # A transport takes only one heavy unit, so half of an army for shipping stays on foot.
    kept = (len(chosen) + 1) // 2 if recipe == _SEABORNE else len(chosen) // 4
    kept = len(chosen) if recipe == _LEVY else kept
    for better in filter(None, (armour, guns, basket.aircraft if all_of_it else None)):
        chosen.sort(key=basket.price)
        for index in range(kept, len(chosen)):
            if 0 < (extra := basket.price(better) - basket.price(chosen[index])) <= budget:
                chosen[index], budget = better, budget - extra
    for kind in chosen:
        basket.take(kind)
