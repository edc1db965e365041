"""The advantages that are tied to territories: Radar, Mideast Oil, French Resistance, Colonial Garrison."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import DONE, Unit
from sandbox.rules.accounts import log_arrival
from sandbox.rules.combat.antiaircraft import gun_value
from sandbox.rules.factories import facility_in
from sandbox.rules.movement.routes import Route, attacking
from sandbox.rules.movement.travel import arrived
from sandbox.rules.relations import is_friendly
from sandbox.variants.lhtr.advantages.common import holds_home_territory

UK = "United Kingdom"
OIL_FIELDS = ("Anglo-Egypt", "Trans-Jordan", "Persia")
FRANCE = "Western Europe"
REFUELLED = "refuelled"

radar = Mechanic("lhtr.radar")
mideast_oil = Mechanic("lhtr.mideast_oil")
french_resistance = Mechanic("lhtr.french_resistance")
colonial_garrison = Mechanic("lhtr.colonial_garrison")
RESISTANCE = french_resistance.cite("advantage.french_resistance")
GARRISON = colonial_garrison.cite("advantage.colonial_garrison")

french_resistance.insert("mobilize", "french_resistance", before="mobilize.orders")
colonial_garrison.insert("game", "colonial_garrison", after="game.begin")


@radar.amend(gun_value)
def guns_at_home_hit_at_two(base: Callable[..., int], state: State, unit: Unit, space: str) -> int:
    value = base(state, unit, space)
    return max(value, 2) if value and unit.power == UK and holds_home_territory(state, UK, space) else value


@mideast_oil.amend(arrived)
def refuel(base: Callable[..., Unit], state: State, unit: Unit, route: Route) -> Unit:
    moved, field = base(state, unit, route), route[-1]
    if attacking(state) or unit.power != UK or state.rules.domain[unit.kind] != "air":
        return moved
    if unit.mission == REFUELLED or field not in OIL_FIELDS:
        return moved
    held = state.position.opening[field] == state.position.owner[field] == UK
    return replace(moved.unflagged(DONE), spent=0, mission=REFUELLED) if held else moved


@french_resistance.step("french_resistance")
def offer_rising(state: State) -> None:
    if state.power != UK or state.marked("french_resistance") or not is_friendly(state, FRANCE):
        return
    prompt = f"Call on the French Resistance for 3 free infantry in {FRANCE}? It rises once a game."
    if (
        choose(state, UK, "french_resistance", prompt, ["wait", "call"], key=RESISTANCE, space=FRANCE)
        == "call"
    ):
        state.mark("french_resistance")
        infantry = Unit(UK, "infantry", flags=DONE)
        state.add(FRANCE, infantry, 3)
        text = f"The French Resistance gives {UK} 3 infantry in {FRANCE}."
        log_arrival(state, FRANCE, [(infantry, 3)], text, RESISTANCE)


def _starts_in_mid_game(state: State) -> bool:
    """A scenario that does has its complex on the board already."""
    resumes = (frame for frame in state.position.stack if frame.step == "round.resume")
    return any(tuple(frame.args[:2]) != (1, state.rules.powers[0]) for frame in resumes)


@colonial_garrison.step("colonial_garrison")
def site_the_complex(state: State) -> None:
    spaces = state.board.spaces
    sites = [
        name
        for name in state.board.territories
        if holds_home_territory(state, UK, name)
        and spaces[name].value
        and not facility_in(state, name, "factory")
    ]
    if not sites or _starts_in_mid_game(state):
        return
    sites.sort(key=lambda name: (-spaces[name].value, not spaces[name].victory_city))
    prompt = "Where does the Colonial Garrison's industrial complex stand?"
    site = choose(state, UK, "colonial_garrison", prompt, sites, key=GARRISON)
    factory = Unit(UK, "industrial_complex")
    state.add(site, factory)
    log_arrival(state, site, [(factory, 1)], f"{UK} begins with an industrial complex in {site}.", GARRISON)
