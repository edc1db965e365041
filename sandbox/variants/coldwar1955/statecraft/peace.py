"""Making peace, and what is left to clear up."""

from collections.abc import Callable

from msgspec.structs import replace

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import BOARDED, Unit
from sandbox.rules.relations import allied, at_war, enemies_in
from sandbox.variants.coldwar1955.core.diplomacy import PEACE, is_major, make_peace
from sandbox.variants.coldwar1955.core.effects import ban
from sandbox.variants.coldwar1955.core.relocation import mobile_units
from sandbox.variants.coldwar1955.statecraft.orders import OfferPeace

mechanic = Mechanic("coldwar1955.peace")
MINOR_OFFER = mechanic.cite("war.minor_peace_offer")
LEFTOVERS = mechanic.cite("ruling.peace_leftovers")

mechanic.insert("turn", "peace.last_call", before="turn.end")


@mechanic.order(OfferPeace)
def offer_peace(state: State, order: OfferPeace) -> None:
    one, other, question = order.power, order.other, state.position.pending
    if not (is_major(state, one) and is_major(state, other) and at_war(state, one, other)):
        raise state.refuse(PEACE, f"{one} and {other} are not two majors at war with each other.")
    choosing = question and not (
        question.form == "orders" or question.kind == "battle" or question.limits.get("editable")
    )
    if state.position.result or state.position.battle or choosing:
        raise state.refuse(PEACE, "Peace cannot be made in the middle of a battle or another choice.")
    state.enforce(ban(state, one, "make peace", PEACE, other) or ban(state, other, "make peace", PEACE, one))
    state.push(Frame("peace.answer", (one, other)))


@mechanic.step("peace.answer")
def answer_major(state: State, one: str, other: str) -> None:
    if (
        choose(state, other, "peace", f"{one} offers peace. Accept?", ["refuse", "accept"], key=PEACE)
        == "accept"
    ):
        _agree(state, one, other, PEACE)
    else:
        state.log("offer", f"{other} refuses the peace that {one} offers.", PEACE, power=other)


@mechanic.step("peace.from_minor")
def answer_minor(state: State, minor: str, major: str, last_call: bool = False) -> None:
    if not at_war(state, minor, major) or ban(state, major, "make peace", PEACE, minor):
        return
    options = ["refuse", "accept"] if last_call else ["refuse", "accept", "decide at the end of the turn"]
    answer = choose(state, major, "peace", f"{minor} offers peace. Accept?", options, key=MINOR_OFFER)
    if answer == "accept":
        _agree(state, major, minor, MINOR_OFFER)
    elif answer != "refuse":
        state.extend_turn_mark("peace offers", (minor, major))


@mechanic.step("peace.last_call")
def last_call(state: State) -> None:
    state.push(
        *(Frame("peace.from_minor", (*offer, True)) for offer in state.turn_marked("peace offers", ()))
    )


def _agree(state: State, one: str, other: str, key: str) -> None:
    make_peace(state, one, other, key)
    state.push(
        *(
            Frame("go_home", (space, guest, LEFTOVERS))
            for guest, host in ((one, other), (other, one))
            for space, owner in state.position.owner.items()
            if owner == host and mobile_units(state, space, guest)
        )
    )


@mechanic.amend(make_peace)
def attacks_lapse(base: Callable[..., None], state: State, one: str, other: str, key: str = PEACE) -> None:
    base(state, one, other, key)
    if state.phase not in ("combat_move", "second_strike", "combat") or allied(state, one, other):
        return

    def stood_down(unit: Unit) -> Unit:
        """It keeps the movement it has spent, but owes no attack."""
        if unit.power not in (one, other) or state.position.owner.get(unit.target, one) not in (one, other):
            return unit
        cargo = (replace(each, mission="", target="").unflagged(BOARDED) for each in unit.cargo)
        ship = state.rules.domain[unit.kind] == "sea"
        return replace(unit.carrying(cargo), came_from="", target="" if ship else unit.target)

    for zone in state.board.seas:
        landing_called_off = any(
            state.position.owner.get(u.target) in (one, other) for u, _ in state.units(zone)
        )
        if landing_called_off or not enemies_in(state, zone):
            state.update(zone, stood_down)
