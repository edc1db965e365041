"""Who is whose friend, and what that makes of a space."""

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.state import State
from sandbox.model.units import SUBMERGED, Group, Unit


def at_war(state: State, a: str, b: str) -> bool:
    return b in state.position.wars[a]


def allied(state: State, a: str, b: str) -> bool:
    """A power is its own ally. Powers without a side have no others."""
    if a == b:
        return True
    changed, usual = state.position.sides, state.rules.side
    if a in changed or b in changed:
        return "" != state.side(a) == state.side(b)
    return "" != usual.get(a, "") == usual.get(b, "")


def enemies_in(state: State, space: str, power: str = "") -> list[Group]:
    """The units there that are at war with `power`, by default the mover. Submerged ones do not count."""
    at = state.position
    if not (stack := at.units[space]):
        return []
    enemies = at.wars[power or at.actor or at.power]
    return [g for g in stack if g[0].power in enemies and not g[0].flags & SUBMERGED]


@RuleFunction
def blocks(state: State, unit: Unit) -> bool:
    """Whether this unit makes its sea zone hostile to its enemies."""
    return True


def is_hostile(state: State, space: str, power: str = "") -> bool:
    at = state.position
    enemies = at.wars[power or at.actor or at.power]
    if space not in state.board.seas:
        return at.owner[space] in enemies
    for unit, _ in at.units[space]:
        if unit.power in enemies and not unit.flags & SUBMERGED and blocks(state, unit):
            return True
    return False


def was_hostile(state: State, territory: str) -> bool:
    """Whether an enemy of the mover held it when the turn began."""
    at = state.position
    return at.opening.get(territory) in at.wars[at.actor or at.power]


def is_friendly(state: State, territory: str, power: str = "") -> bool:
    return allied(state, power or state.power, state.position.owner[territory])


def held_all_turn(state: State, territory: str) -> bool:
    return state.position.opening.get(territory) == state.position.owner.get(territory) == state.power


def economies(state: State, power: str = "") -> list[str]:
    return [economy.name for economy in state.rules.owners[power or state.power].economies]


def economy_of(state: State, power: str, territory: str) -> str:
    """The treasury that this territory feeds when `power` holds it."""
    first, *others = state.rules.owners[power].economies
    tags = state.board.spaces[territory].tags
    return next((economy.name for economy in others if economy.tag in tags), first.name)


@RuleFunction
def value_of(state: State, territory: str) -> int:
    """What a territory yields to its holder now."""
    return state.board.spaces[territory].value


@RuleFunction
def original_owner(state: State, territory: str) -> str:
    return state.board.spaces[territory].original_owner


@RuleFunction
def city_in(state: State, space: str) -> str:
    """The victory city that stands there now, if any."""
    return state.board.spaces[space].victory_city


@RuleFunction
def alignment_of(state: State, owner: str) -> str:
    """What kind of neutral an owner that takes no turns is now."""
    return owner


@RuleFunction
def has_capital(state: State, economy: str) -> bool:
    capital = state.rules.economies[economy].capital
    return not capital or is_friendly(state, capital, state.rules.power_of[economy])


def free_economies(state: State, power: str = "") -> list[str]:
    return [economy for economy in economies(state, power) if has_capital(state, economy)]


def territories_of(state: State, economy: str) -> list[str]:
    power = state.rules.power_of[economy]
    held = [space for space, owner in state.position.owner.items() if owner == power]
    if len(state.rules.owners[power].economies) == 1:
        return held
    return [space for space in held if economy_of(state, power, space) == economy]
