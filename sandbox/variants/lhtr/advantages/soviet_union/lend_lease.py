"""Lend-Lease: each turn, one land unit of each ally in a red territory may become Soviet."""

from msgspec.structs import replace

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.rules.capture import convert
from sandbox.rules.relations import allied
from sandbox.variants.lhtr.advantages.common import DECLINE, USSR, holds_home_territory

mechanic = Mechanic("lhtr.lend_lease")
LEND_LEASE = mechanic.cite("advantage.lend_lease")
CONSENT = mechanic.cite("ruling.lend_lease_units")

mechanic.insert("mobilize", "lend_lease", before="mobilize.finish")


@mechanic.step("lend_lease")
def ask_each_ally(state: State) -> None:
    if state.power == USSR:
        allies = [power for power in state.rules.powers if power != USSR and allied(state, USSR, power)]
        state.push(*(Frame("lend_lease.convert", (ally,)) for ally in allies))


@mechanic.step("lend_lease.convert")
def convert_one(state: State, ally: str) -> None:
    offers = {
        f"{state.profile(unit).name} in {space}": (space, unit)
        for space in state.board.territories
        if holds_home_territory(state, USSR, space)
        for unit, _ in state.units(space)
        if unit.power == ally and state.rules.domain[unit.kind] == "land"
    }
    prompt = f"Which unit of {ally} becomes Soviet under Lend-Lease?"
    wanted = choose(state, USSR, "lend_lease", prompt, [DECLINE, *offers], key=LEND_LEASE)
    if wanted == DECLINE:
        return
    space, unit = offers[wanted]
    prompt = f"Give 1 {wanted} to {USSR}?"
    answers = ["agree", "refuse"] if state.option("objections") else ["agree"]
    if choose(state, ally, "lend_lease_consent", prompt, answers, key=CONSENT, space=space) == "agree":
        convert(state, space, unit, replace(unit, power=USSR), 1, LEND_LEASE)
    else:
        state.log("advantage", f"{ally} keeps its {wanted}.", CONSENT, power=ally, space=space)
