"""Tables of morale, secession and the victory clocks."""

from sandbox.tables.definition import Record, Rows, Shelf
from sandbox.tables.past import WHEN, when
from sandbox.variants.coldwar1955.core.names import PACT
from sandbox.variants.coldwar1955.home_front import unrest
from sandbox.variants.coldwar1955.home_front.facts import is_out
from sandbox.variants.coldwar1955.home_front.morale import OPENING
from sandbox.variants.coldwar1955.home_front.secession import LEAVES_ON
from sandbox.variants.coldwar1955.home_front.victory import clocks_are_running, progress

past = Shelf(dated=True)
present = Shelf()


@past.table(
    WHEN
    | {"phase": str, "power": str, "change": int, "cause": str, "morale": int, "rule": str, "moment": int},
    needs="morale.survey",
)
def morale(record: Record) -> Rows:
    """A change to a power's morale, with its cause."""
    rule = record.rules.rule_id("setup.morale")
    for power, level in OPENING.items():
        yield 0, 0, None, "setup", power, level, "start", level, rule, 0
    for node, event in record.events("morale"):
        for amount, cause, rule in event.data["changes"]:
            change = amount, cause, event.data["morale"], rule or None
            yield *when(event), event.phase, event.power, *change, node.depth


@present.table(
    {"power": str, "condition": str, "rounds": int, "needed": int, "setback": str, "missing": list[str]},
    needs="victory.clocks",
)
def clocks(record: Record) -> Rows:
    """A power's progress to victory now."""
    state = record.state
    for power in record.rules.powers:
        if not is_out(state, power):
            now = progress(state, power)
            waiting = now.needed is not None and not clocks_are_running(state)
            setback = "no war between majors has started the clocks" if waiting else now.setback
            yield power, now.condition, now.rounds, now.needed, setback or None, now.missing


@present.table(
    {"state": str, "territories": list[str], "held": bool, "leaves_on": int, "modifiers": list[str]},
    needs="secession.roll",
)
def autonomous_states(record: Record) -> Rows:
    """A state that can secede, with its roll as things stand now."""
    state = record.state
    for name, territories in unrest.autonomous_states(state).items():
        if all(state.position.owner[space] == PACT for space in territories):
            changes = unrest.modifiers(state, name)
            needed = LEAVES_ON - sum(change.amount for change in changes)
            yield name, list(territories), True, needed, [f"{c.amount:+} {c.cause}" for c in changes]
        else:
            yield name, list(territories), False, None, []
