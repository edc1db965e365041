"""Who the generals are, where new ones appear, and how many may be where."""

from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.runner import obey
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalEdit
from sandbox.model.orders import Order
from sandbox.model.units import DONE, Unit
from sandbox.rules.combat.casualties import last_resort_rule
from sandbox.rules.edits import check_between_battles
from sandbox.rules.factories import factory_ban
from sandbox.rules.mobilize import muster, placement_ban, waiting
from sandbox.rules.purchase import Quota, quotas
from sandbox.rules.wording import counted, listed
from sandbox.variants.anniversary2.generals.orders import SetBadge

mechanic = Mechanic("anniversary2.generals")
SETUP = mechanic.cite("general.setup")
PRODUCTION = mechanic.cite("general.production")
IN_THE_FIELD = mechanic.cite("general.limit_field")
IN_THE_CAPITAL = mechanic.cite("general.limit_capital")
LAST_CASUALTY = mechanic.cite("general.last_casualty")
LIMITS = mechanic.cite("purchase.unit_limit")

LEADER: Final = "leader"
COMMANDED: Final = "has commanded"
RECALLED: Final = "recalled"
BADGES: Final = (LEADER, COMMANDED, RECALLED)

mechanic.insert("game", "generals.appoint", before="game.begin")


class Post(NamedTuple):
    """Where one general is."""

    space: str
    general: Unit
    ship: Unit | None


def is_general(state: State, unit: Unit) -> bool:
    return "general" in state.rules.unit_types[unit.kind].traits


def capital_of(state: State, power: str) -> str:
    return next((economy.capital for economy in state.rules.owners[power].economies), "")


def posts(state: State, power: str = "") -> Iterator[Post]:
    """The generals of one power, or of all."""
    kinds = state.rules.having("general")
    for space, holder, count in state.find(kinds):
        if holder.kind in kinds and power in ("", holder.power):
            yield from [Post(space, holder, None)] * count
        for unit in holder.cargo:
            if unit.kind in kinds and power in ("", unit.power):
                yield from [Post(space, unit, holder)] * count


def relieve(state: State, post: Post, successor: Unit | None = None) -> None:
    """Take a general from its post, and put another there if one is given."""
    new = [successor] if successor else []
    if post.ship:
        cargo = list(post.ship.cargo)
        cargo.remove(post.general)
        state.swap(post.space, post.ship, post.ship.carrying((*cargo, *new)))
    else:
        state.remove(post.space, post.general)
        for unit in new:
            state.add(post.space, unit)


def has_leader(state: State, power: str) -> bool:
    return any(LEADER in post.general.badges for post in posts(state, power))


def _headcount(state: State) -> tuple[int, int]:
    """The mover's generals in its capital, and elsewhere."""
    capital = capital_of(state, state.power)
    at_home = [post.space == capital for post in posts(state, state.power)]
    return sum(at_home), len(at_home) - sum(at_home)


def _limits(state: State) -> tuple[int, int]:
    thresholds = state.rules.settings.thresholds
    return thresholds["generals_in_capital"], thresholds["generals_in_field"]


def capital_is_full(state: State) -> bool:
    return _headcount(state)[0] >= _limits(state)[0]


@mechanic.step("generals.appoint")
def appoint_leaders(state: State) -> None:
    for power in state.rules.powers:
        at_home = [post for post in posts(state, power) if post.space == capital_of(state, power)]
        if at_home and not has_leader(state, power):
            relieve(state, at_home[0], at_home[0].general.badged(LEADER))


@mechanic.amend(last_resort_rule)
def cite_the_general(base: Callable[..., str], state: State, unit: Unit) -> str:
    return LAST_CASUALTY if is_general(state, unit) else base(state, unit)


@mechanic.amend(quotas)
def no_more_than_have_a_post(base: Callable[..., list[Quota]], state: State) -> list[Quota]:
    kinds, (at_home, away) = state.rules.having("general"), _limits(state)
    held = sum(_headcount(state)) + sum(waiting(state).get(kind, 0) for kind in kinds)
    most = f"{counted(at_home, 'general')} in its capital and {away} outside"
    reason = f"{state.power} may have {most}, and has {held} already"
    return [*base(state), Quota(LIMITS, kinds, max(0, at_home + away - held), reason)]


@mechanic.amend(obey)
def within_limits(
    base: Callable[..., None], state: State, order: Order, handler: Callable[[State, Order], None]
) -> None:
    """A retreat may have broken a limit already, so only making it worse is refused."""
    home_before, away_before = _headcount(state)
    base(state, order, handler)
    (at_home, away), (most_at_home, most_away) = _headcount(state), _limits(state)
    if away > max(away_before, most_away):
        reason = f"{state.power} would have {away} generals outside its capital. Bring one back first."
        raise state.refuse(IN_THE_FIELD, reason)
    if at_home > max(home_before, most_at_home):
        state.enforce(_crowded(state, at_home))


def _crowded(state: State, generals: int) -> Refusal:
    return Refusal(IN_THE_CAPITAL, f"{capital_of(state, state.power)} would hold {generals} generals.")


@mechanic.amend(factory_ban)
def only_in_the_capital(
    base: Callable[..., Refusal | None], state: State, kind: str, site: str
) -> Refusal | None:
    if is_general(state, Unit(state.power, kind)) and site != (capital := capital_of(state, state.power)):
        return Refusal(PRODUCTION, f"The generals of {state.power} are placed in {capital}, not in {site}.")
    return base(state, kind, site)


@mechanic.amend(placement_ban)
def room_in_the_capital(
    base: Callable[..., Refusal | None], state: State, kind: str, count: int, space: str
) -> Refusal | None:
    at_home = is_general(state, Unit(state.power, kind)) and space == capital_of(state, state.power)
    if at_home and (generals := _headcount(state)[0] + count) > _limits(state)[0]:
        return _crowded(state, generals)
    return base(state, kind, count, space)


@mechanic.amend(muster)
def succeed_the_leader(base: Callable[..., None], state: State, kind: str, count: int, space: str) -> None:
    base(state, kind, count, space)
    new = Unit(state.power, kind, flags=DONE)
    if is_general(state, new) and not has_leader(state, state.power):
        state.swap(space, new, new.badged(LEADER))
        state.log("general", f"{state.power} has a new national leader.", SETUP, space=space)


@mechanic.order(SetBadge)
def set_badge(state: State, order: SetBadge) -> None:
    check_between_battles(state)
    space, badge = order.space, order.badge
    if not (there := [post for post in posts(state, order.power) if post.space == space]):
        raise IllegalEdit(f"{space} has no general{f' of {order.power}' if order.power else ''}.")
    power, *others = dict.fromkeys(post.general.power for post in there)
    if others:
        raise IllegalEdit(f"{listed([power, *others])} have generals in {space}. Say whose with power=.")
    if post := next((each for each in there if (badge in each.general.badges) != order.worn), None):
        relieve(state, post, post.general.badged(badge, order.worn))
        if badge == LEADER and order.worn:
            _depose_all_but(state, Post(space, post.general.badged(badge), None))
    text = f"Edit: a general of {power} in {space} is {'' if order.worn else 'not '}marked as {badge!r}."
    state.log("edit", text, space=space)


def _depose_all_but(state: State, chosen: Post) -> None:
    leaders = [post for post in posts(state, chosen.general.power) if LEADER in post.general.badges]
    leaders.remove(next(post for post in leaders if post[:2] == chosen[:2]))
    for post in leaders:
        relieve(state, post, post.general.badged(LEADER, False))
