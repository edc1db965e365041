"""Fire before the first round: escort cruisers' flak, and capital battleships' salvos and bombardment."""

from collections.abc import Callable, Sequence

from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.units import Group, size
from sandbox.rules.combat.fire_plan import Engagement, Shot, Volley, arranged, kinds_in, volley
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, has_trait, other
from sandbox.rules.combat.vouching import plain

mechanic = Mechanic("anniversary2.gunnery")
FLAK = mechanic.cite("escort_cruiser.flak")
SALVO = mechanic.cite("capital_ship.salvo")
DUEL = mechanic.cite("capital_ship.salvo_duel")
BOMBARDMENT = mechanic.cite("capital_ship.bombardment")

_DICE_IN_A_DUEL = 2

mechanic.append("sea.flak", "fire:flak_defender", "fire:flak_attacker", "remove_struck")
mechanic.append("sea.salvo", "fire:salvo_attacker", "fire:salvo_defender", "remove_struck")
mechanic.insert("opening.land", "fire:capital_bombardment", "remove_struck", before="fire:bombardment")


def flak(state: State, ships: Sequence[Group], foes: Sequence[Group], side: str = DEFENDER) -> Volley:
    """What the escort cruisers among `ships` fire at the aircraft among `foes`: one die for each at most."""
    left, shots = size(group for group in foes if state.rules.domain[group[0].kind] == "air"), []
    for ship, count in ships:
        traits = state.profile(ship).traits
        if dice := min(left, count * traits.get("flak_shots", 0)):
            shots.append(Shot(ship.kind, dice, traits.get("flak", 0), kinds_in(state, "air")))
            left -= dice
    name = f"flak_{side}"
    return Volley(name, side, arranged(state, shots), FLAK, sudden=True, anti_air=True, verb="fires flak")


def _salvo(state: State, fight: Engagement, side: str) -> Volley:
    foes = fight.side(other(side))
    duel = has_trait(state, foes, "salvo")
    surface = kinds_in(state, "sea").difference(state.rules.having("submarine"))
    targets = frozenset(state.rules.having("salvo")) if duel else surface
    shots = (
        Shot(ship.kind, count * (_DICE_IN_A_DUEL if duel else 1), value, targets)
        for ship, count in fight.side(side)
        if (value := state.profile(ship).traits.get("salvo")) and any(foe.kind in targets for foe, _ in foes)
    )
    key, verb = DUEL if duel else SALVO, "fires its opening salvo"
    return Volley(
        f"salvo_{side}", side, arranged(state, shots), key, sudden=True, verb=verb, counts_dice=True
    )


@mechanic.amend(volley)
@plain
def opening_fire(base: Callable[..., Volley], state: State, fight: Engagement, name: str) -> Volley:
    kind, _, side = name.partition("_")
    if kind == "flak" and side in (ATTACKER, DEFENDER):
        silent = side == ATTACKER and not state.option("attacking_escort_flak")
        return flak(state, () if silent else fight.side(side), fight.side(other(side)), side)
    if kind == "salvo":
        return _salvo(state, fight, side)
    if name not in ("bombardment", "capital_bombardment"):
        return base(state, fight, name)
    capital = name == "capital_bombardment"
    ships = [g for g in fight.offshore if ("sudden_bombard" in state.profile(g[0]).traits) == capital]
    shelling = base(state, fight._replace(offshore=ships), "bombardment")
    return shelling._replace(name=name, key=BOMBARDMENT, sudden=True) if capital else shelling
