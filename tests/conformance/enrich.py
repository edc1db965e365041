"""Random starts that hold what random play seldom reaches: technologies, special units, crowded fronts."""

import warnings
from random import Random

from sandbox.rules.factories import facility_in
from sandbox.rules.relations import allied, at_war, is_hostile
from sandbox.rules.setup import in_play


def enrich(game):
    random = Random(f"enrich {game.seed}")
    while game.pending.form != "orders":
        game.answer(game.pending.default)
    besieged = _besiege(game, random)
    for power in game._rules.movers:
        _crowd_the_front(game, power, random)
        _crowd_the_seas(game, power, random)
        game.edit.treasury(game._rules.owners[power].economies[0].name, random.randint(40, 140))
    # The mover comes last, since with nothing left to research its turn runs on.
    for power in sorted(game._rules.movers, key=lambda power: power == game.power):
        for technology in game.technology_chart:
            if random.random() < 0.8:
                game.edit.tech(power, technology)
    game.edit.turn(besieged)


def _kinds(state, *domains):
    return [kind for kind, domain in state.rules.domain.items() if domain in domains and in_play(state, kind)]


def _friend(state, power, random):
    return random.choice([each for each in state.rules.movers if allied(state, power, each)])


def _add(game, army, space, power):
    """Unless the editor warns that play could not have put these units there."""
    with warnings.catch_warnings(record=True) as doubts:
        warnings.simplefilter("always")
        game.edit.add(army, space, power)
    if doubts:
        game.undo()


def _besiege(game, random):
    """Hand all that borders a factory to an enemy. Returns the besieged power, or at peace the mover."""
    state = game._state()
    movers, owners, board = state.rules.movers, state.position.owner, state.board
    sites = [
        space
        for space, owner in owners.items()
        if owner in movers
        and facility_in(state, space, "factory")
        and board.land_neighbours[space]
        and not state.rules.capitals.keys() & set(board.neighbours[space])
        and any(at_war(state, power, owner) for power in movers)
    ]
    if not sites:
        return game.power
    site = random.choice(sites)
    enemy = random.choice([power for power in movers if at_war(state, power, owners[site])])
    for space in board.neighbours[site]:
        if space not in board.impassable:
            game.edit.clear(space)
            if space not in board.seas:
                game.edit.owner(space, enemy)
            _add(game, {"destroyer" if space in board.seas else "infantry": 6}, space, enemy)
    return owners[site]


def _crowd_the_front(game, power, random):
    state = game._state()
    kinds = _kinds(state, "land", "air")
    front = [
        space
        for space, owner in state.position.owner.items()
        if owner == power and any(is_hostile(state, s, power) for s in state.board.land_neighbours[space])
    ]
    random.shuffle(front)
    # Prizes for raiders: all of the side's generals and equipment, with nobody on guard.
    prizes = {k: 1 for k in kinds if state.rules.unit_types[k].traits.keys() & {"general", "equipment"}}
    for space in [s for s in front[4:5] if prizes and not facility_in(state, s, "factory")]:
        game.edit.clear(space)
        for friend in (each for each in state.rules.movers if allied(state, power, each)):
            _add(game, prizes, space, friend)
    for space in front[:4]:
        for owner, share in ((power, 0.6), (_friend(state, power, random), 0.4)):
            if army := {kind: random.randint(1, 2) for kind in kinds if random.random() < share}:
                _add(game, army, space, owner)


def _crowd_the_seas(game, power, random):
    state = game._state()
    zones = [z for z in state.board.in_order(state.board.seas) if state.units(z)]
    own = [zone for zone in zones if all(unit.power == power for unit, _ in state.units(zone))]
    for zone in random.sample(own, min(len(own), 2)):
        for owner in (power, _friend(state, power, random)):
            fleet = {kind: random.randint(1, 2) for kind in random.sample(_kinds(state, "sea"), 3)}
            _add(game, fleet, zone, owner)
            if random.random() < 0.5:
                _add(game, "1 carrier, 1 fighter, 1 battleship [damaged]", zone, owner)
