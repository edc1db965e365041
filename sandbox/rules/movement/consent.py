"""What one power lets another use: its territories and ships, and its canals and straits."""

from collections.abc import Sequence

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Share
from sandbox.model.position import Frame
from sandbox.rules.movement import landing
from sandbox.rules.relations import allied

mechanic = Mechanic("consent")


def sharing_ban(state: State, guest: str, host: str, key: str) -> Refusal | None:
    withheld = state.marked(f"{host} shuts out {guest}")
    return Refusal(key, f"{host} does not agree to share with {guest}.") if withheld else None


def share(state: State, order: Share, key: str) -> None:
    if order.host == order.guest or not allied(state, order.host, order.guest):
        raise IllegalOrder(f"{order.guest} is not an ally of {order.host}.")
    if (
        state.phase in ("combat_move", "combat", "noncombat_move")
        and state.power == order.guest
        and not order.allowed
        and _in_flight(state)
    ):
        raise state.refuse(
            key, f"{order.guest} has aircraft in the air that may be counting on {order.host}."
        )
    state.mark(f"{order.host} shuts out {order.guest}", not order.allowed)
    verb = "shares" if order.allowed else "no longer shares"
    state.log(
        "consent",
        f"{order.host} {verb} its territories and ships with {order.guest}.",
        key,
        power=order.host,
    )


def _in_flight(state: State) -> bool:
    return next(landing.airborne(state), None) is not None


def has_opened(state: State, holder: str, passage: str, guest: str) -> bool:
    return bool(state.turn_marked(f"{holder} opens the {passage} to {guest}"))


def ask_holders(state: State, passage: str, holders: Sequence[str], key: str) -> None:
    state.push(*(Frame("passage.consent", (holder, passage, state.power, key)) for holder in holders))


@mechanic.step("passage.consent")
def give_or_refuse(state: State, holder: str, passage: str, guest: str, key: str) -> None:
    prompt = f"May the ships of {guest} use the {passage} this turn?"
    given = choose(state, holder, "passage", prompt, ["no", "yes"], key=key) == "yes"
    state.mark_turn(f"{holder} opens the {passage} to {guest}", given)
    verb = "opens" if given else "refuses to open"
    state.log("consent", f"{holder} {verb} the {passage} to {guest}.", key, power=holder)
