"""A neutral that is invaded or overflown joins the intruder's nearest enemy."""

from collections.abc import Callable, Sequence
from math import inf

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import Unit
from sandbox.rules.capture import attack_made
from sandbox.rules.movement.combat_move import assaults
from sandbox.rules.movement.travel import Leg, travel
from sandbox.rules.relations import at_war
from sandbox.variants.classic_house.neutrals.joining import following, is_neutral, join, transfer
from sandbox.variants.classic_house.surrender import still_playing

mechanic = Mechanic("classic_house.violation")
INVASION = mechanic.cite("neutral.invasion")
AIRSPACE = mechanic.cite("neutral.airspace")
NEAREST = mechanic.cite("ruling.nearest_enemy")

# Questions wait until the orders of a phase are all given.
mechanic.sequence("neutrals.settle", "neutrals.review", "neutrals.launch")
mechanic.insert("turn", "neutrals.settle", before="phase:combat_move")
mechanic.insert("turn", "neutrals.settle", before="phase:combat")
mechanic.insert("turn", "neutrals.settle", before="phase:mobilize")


def _distance(state: State, start: str, goals: Sequence[str]) -> float:
    """In spaces, over land or sea."""
    reached = {start}
    for steps in range(len(state.board.spaces)):
        if not reached.isdisjoint(goals):
            return steps
        reached |= {there for here in reached for there in state.board.neighbours[here]}
    return inf


def enemies_by_nearness(state: State, neutral: str) -> list[str]:
    def remoteness(power: str) -> tuple[float, float]:
        held = [space for space, owner in state.position.owner.items() if owner == power]
        capitals = [economy.capital for economy in state.rules.owners[power].economies]
        return _distance(state, neutral, held), _distance(state, neutral, capitals)

    return sorted((p for p in still_playing(state) if at_war(state, state.power, p)), key=remoteness)


def violate(state: State, space: str, *, by_air: bool = False) -> None:
    if is_neutral(state, space) and (enemies := enemies_by_nearness(state, space)):
        state.extend_turn_mark("violated", (space, *following(state, space)))
        how = "flies over" if by_air else "invades"
        text = f"{state.power} {how} {space}, which joins {enemies[0]}."
        join(state, space, enemies[0], text, AIRSPACE if by_air else INVASION)


@mechanic.amend(travel)
def on_the_way(
    base: Callable[..., list[Unit]], state: State, legs: Sequence[Leg], mission: str = "", target: str = ""
) -> list[Unit]:
    moved = base(state, legs, mission, target)
    for leg in legs:
        for space in leg.route[1:]:
            if space != leg.route[-1] and is_neutral(state, space):
                text = f"That route crosses {space}, a neutral. Undo it if you did not mean to."
                state.log("warning", text, AIRSPACE, space=space)
            violate(state, space, by_air=state.rules.domain[leg.unit.kind] == "air")
    return moved


@mechanic.amend(attack_made)
def by_any_attack(base: Callable[..., None], state: State, territory: str) -> None:
    violate(state, territory)
    base(state, territory)


@mechanic.step("neutrals.review")
def review(state: State) -> None:
    for space in assaults(state):
        violate(state, space)
    if state.option("enemies_choose_who_gains"):
        state.push(*(Frame("neutrals.assign", lands) for lands in state.turn_marked("violated", ())))
    state.mark_turn("violated", ())


@mechanic.step("neutrals.assign")
def let_the_side_choose(state: State, space: str, *colonies: str) -> None:
    holder, enemies = state.position.owner[space], enemies_by_nearness(state, space)
    if holder not in enemies:
        return
    prompt = f"Which power does {space} join?"
    chosen = choose(state, holder, "neutral_joins", prompt, enemies, key=NEAREST, default=holder, space=space)
    for land in (space, *colonies):
        if chosen != holder == state.position.owner[land]:
            transfer(state, land, chosen, f"{holder} leaves {land} to {chosen}.", NEAREST)
