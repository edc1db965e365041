"""Replaying a move, of which a summary gives only the units and the two ends."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace as amended

from msgspec.structs import replace

from sandbox.engine.runner import Moment
from sandbox.engine.state import Refusal, State
from sandbox.formats.triplea.turns import Deed, Fought, Moved, Units
from sandbox.game.triplea.following import Follower
from sandbox.game.triplea.stowage import stow, transports_of
from sandbox.model.errors import IllegalOrder
from sandbox.model.orders import Airdrop, Army, Move, Order, Raid, Selection
from sandbox.model.units import ACTED, DONE, WITHDRAWN, Unit, census, size, with_cargo
from sandbox.rules.accounts import log_route
from sandbox.rules.edits import set_down, take_ashore
from sandbox.rules.movement.routes import attacking
from sandbox.rules.movement.search import find_route
from sandbox.rules.raids import raid_ban, target_ban
from sandbox.rules.wording import force_text, moves_left, moves_note, notes_on

Attempt = tuple[State, Order]


def play_move(follower: Follower, move: Moved, later: list[Deed]) -> None:
    """`later` is what the turn has yet to play. A move that turns out to continue this one leaves it."""
    for part in _by_mission(follower.state, move, later):
        try:
            follower.adopt(_legal_way(follower, part))
        except IllegalOrder as refusal:
            if not _play_with_sequel(follower, part, later):
                follower.force(move.line, refusal, lambda state, part=part: _carry(state, part))  # type: ignore[misc]


def _by_mission(state: State, move: Moved, later: Sequence[Deed]) -> list[Moved]:
    """Aircraft sent where a raid is told of join it, except for those that the battle there lists."""
    fights = {d.raid: d for d in later if isinstance(d, Fought) and d.space == move.target}
    marked = any(isinstance(d, Moved) and d.manner == "raid" and d.target == move.target for d in later)
    if move.manner or marked or move.phase != "combat_move" or True not in fights:
        return [move]
    there = census(g for g in state.own_units(move.target) if not g[0].mission)
    fighting = fights[False].attackers if False in fights else Counter()
    raiders = +Counter(
        {
            kind: count - max(0, fighting[move.power, kind] - there[kind])
            for kind, count in move.units.items()
            if state.rules.domain[kind] == "air"
        }
    )
    parts = amended(move, units=move.units - raiders), amended(move, units=raiders, manner="raid")
    return [part for part in parts if part.units]


def _legal_way(follower: Follower, move: Moved) -> list[Moment]:
    """The first reading that the rules allow, and that takes no territory the summary does not name."""
    refusal, fallback = None, None
    for state, order in _readings(follower, move):
        try:
            moments = follower.preview(order, state)
        except IllegalOrder as error:
            refusal = refusal or error
            continue
        taken = {event.space for moment in moments for event in moment.events if event.kind == "control"}
        if move.via or taken <= {*move.taken, move.target}:
            return moments
        fallback = fallback or moments
    if fallback:
        return fallback
    assert refusal is not None
    raise refusal


def _army(units: Units, power: str) -> Army:
    return tuple(Selection(kind, count, (power,)) for kind, count in units.items())


def _readings(follower: Follower, move: Moved) -> Iterator[Attempt]:
    state, (source, target) = follower.state, (move.source, move.target)
    seas, army = state.board.seas, _army(move.units, move.power)
    via = move.via or tuple(space for space in move.taken if space not in (source, target))
    troops = Counter({kind: n for kind, n in move.units.items() if state.rules.domain[kind] == "land"})
    if move.manner == "airdrop":
        yield state, Airdrop(army, source, target)
    elif move.manner == "raid":
        yield state, Raid(army, source, target, via)
    elif source in seas and target in seas:
        fleet = _fleet(state, move)
        yield state, Move(fleet, source, target, via)
        yield _airborne_again(state, move), Move(fleet, source, target, via)
    else:
        # A transport that has sailed in during the combat move has come for these troops.
        ships = transports_of(state, target, move.power) if troops and attacking(state) else []
        for moves in sorted({moves_left(state, ship) for ship in ships if ship.came_from}):
            yield state, Move(army, source, target, via, (moves_note(moves),))
        yield state, Move(army, source, target, via)
        yield _airborne_again(state, move), Move(army, source, target, via)
        if troops and (source in seas or target in seas):
            yield from ((each, Move(army, source, target)) for each in _restowed(follower, move, troops))
        elif troops and not via:
            between = (s for s in state.board.neighbours[source] if target in state.board.neighbours[s])
            yield from ((state, Move(army, source, target, (space,))) for space in between)


def _airborne_again(state: State, move: Moved) -> State:
    """TripleA lets aircraft make their noncombat move in several hops, where our first hop lands them."""
    hopping = state.trial()
    if not attacking(state):
        domain = state.rules.domain
        hopping.update(
            move.source, lambda u: u.unflagged(DONE) if domain[u.kind] == "air" and u.came_from else u
        )
    return hopping


def _restowed(follower: Follower, move: Moved, troops: Units) -> Iterator[State]:
    loading = move.target in follower.state.board.seas
    zone = move.target if loading else move.source
    ships = transports_of(follower.state, zone, move.power)
    ships.sort(key=lambda ship: (ship.target not in ("", move.target), not ship.target))
    for count in [0] if loading else range(1, min(len(ships), troops.total()) + 1):
        if stow(state := follower.state, zone, ships, count, Counter() if loading else troops) is not None:
            yield state


def _fleet(state: State, move: Moved) -> Army:
    """The ships and aircraft that move. The cargo, listed among them, tells which transports are meant."""
    domain, zone = state.rules.domain, move.source
    own, aboard = (
        census(state.own_units(zone)),
        census(with_cargo(state.units(zone))) - census(state.units(zone)),
    )
    cargo = Counter({kind: n for kind, n in move.units.items() if domain[kind] == "land"})
    movers = move.units - cargo
    if not any(domain[kind] == "sea" for kind in movers):
        return _army(move.units, move.power)
    for kind in (kind for kind in movers if domain[kind] == "air"):
        movers[kind] -= min(aboard[kind], max(0, movers[kind] - own[kind]))  # an ally's, on deck
    ships = [ship for ship in transports_of(state, zone, move.power) if movers[ship.kind]]

    def unfit(ship: Unit) -> tuple[bool, int]:
        return isinstance(find_route(state, ship, zone, move.target, move.via), Refusal), moves_left(
            state, ship
        )

    ranks = {ship: unfit(ship) for ship in set(ships)}
    ships.sort(key=ranks.__getitem__)
    kinds = {ship.kind for ship in ships}
    able = [ship for ship in ships if not ranks[ship][0]]
    count = sum(movers[kind] for kind in kinds)
    chosen = stow(state, zone, able, count, cargo) or stow(state, zone, ships, count, cargo) or []
    if Counter(ship.kind for ship in chosen) - movers:
        chosen = []
    movers -= Counter(ship.kind for ship in chosen)
    exact = (Selection(ship.kind, n, notes_on(state, ship)) for ship, n in Counter(chosen).items())
    return (*exact, *_army(movers, move.power))


def _play_with_sequel(follower: Follower, move: Moved, later: list[Deed]) -> bool:
    """Players move in steps, and a step may end where the rules let no move end."""
    joined, used = move, []
    for deed in later:
        if isinstance(deed, Moved) and (deed.phase, deed.source, deed.units) == (
            move.phase,
            joined.target,
            move.units,
        ):
            via = (*joined.via, joined.target, *deed.via)
            joined = amended(joined, target=deed.target, via=via, taken=[*joined.taken, *deed.taken])
            used.append(deed)
            try:
                follower.adopt(_legal_way(follower, joined))
            except IllegalOrder:
                if len(used) > 6:
                    break
            else:
                later[:] = [each for each in later if each not in used]
                return True
    return False


def _carry(state: State, move: Moved) -> None:
    """Put the units where the summary says they went, whatever the rules say."""
    seas, domain, source, target = state.board.seas, state.rules.domain, move.source, move.target
    sailing = source in seas and target in seas
    army = _fleet(state, move) if sailing else _army(move.units, move.power)
    flags = ACTED if attacking(state) else DONE
    near = source if source in state.board.neighbours[target] else ""
    raidable = "combat_move" in state.rules.orders.get(Raid, ()) and not target_ban(state, target, "")
    able = raidable and not any(raid_ban(state, Unit(move.power, kind), target, "") for kind in move.units)
    mission = "raid" if move.manner == "raid" and able else ""
    if move.manner == "raid" and not mission:
        flags |= WITHDRAWN  # These rules know no such raid, and would make a battle of it.
    carried = []
    for selection in army:
        if domain[selection.kind] == "facility":
            raise IllegalOrder("Facilities do not move.")
        for unit, count in take_ashore(state, source, selection, move.power):
            state.remove(source, unit, count)
            moved = replace(unit, flags=unit.flags | flags, came_from=near, target="", mission=mission)
            if domain[unit.kind] == "air" and target not in state.board.impassable:
                state.add(target, moved, count)
            else:
                set_down(state, target, replace(moved, mission=""), count)
            carried.append((unit, count))
    if size(carried):
        text = (
            f"{move.power} moves {force_text(state, carried)} from {source} to {target}, against the rules."
        )
        log_route(state, carried, (source, target), text, "", "combat" if attacking(state) else "noncombat")
