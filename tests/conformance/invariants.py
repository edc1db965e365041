"""The invariants. They read positions and events directly, and call no rule function."""

from collections import Counter


class Broken(AssertionError):
    """An invariant does not hold."""


def _census(stacks):
    counts = Counter()
    for stack in stacks:
        for unit, count in stack:
            for each in (unit, *unit.cargo):
                counts[each.power, each.kind] += count
    return counts


def _nonzero(counts):
    return {key: count for key, count in counts.items() if count}


def _changed(before, after):
    return [space for space, stack in after.units.items() if stack is not before.units[space]]


def units_are_accounted_for(rules, before, after, events):
    spaces = _changed(before, after)
    seen = _census(after.units[space] for space in spaces)
    seen.subtract(_census(before.units[space] for space in spaces))
    told = Counter()
    for event in events:
        if event.kind in ("placed", "lost", "converted"):
            for power, kind, count in event.data["units"]:
                told[power, kind] += -count if event.kind == "lost" else count
            for power, kind, count in event.data.get("was", ()):
                told[power, kind] -= count
    if _nonzero(seen) != _nonzero(told):
        yield f"units changed by {_nonzero(seen)}, and the events say {_nonzero(told)}"


def money_is_accounted_for(rules, before, after, events):
    told = dict(before.treasury)
    for event in events:
        if event.kind == "money":
            told[event.data["economy"]] += event.data["amount"]
    if told != after.treasury:
        yield f"the treasuries are {after.treasury}, and the events say {told}"
    if min(after.treasury.values()) < 0:
        yield f"a treasury is in debt: {after.treasury}"


def control_is_accounted_for(rules, before, after, events):
    if after.owner is not before.owner:
        told = before.owner | {event.space: event.power for event in events if event.kind == "control"}
        if unexplained := [space for space, owner in after.owner.items() if owner != told[space]]:
            yield f"no event explains who holds {unexplained}"


def units_stand_where_they_can(rules, before, after, events):
    for space in _changed(before, after):
        at_sea = space in rules.board.seas
        for unit, count in after.units[space]:
            domain = rules.domain[unit.kind]
            if count < 1:
                yield f"{space} holds a group of {count} {unit.kind}"
            if space in rules.board.impassable and "hero" not in rules.unit_types[unit.kind].traits:
                yield f"{unit.kind} is in impassable {space}"
            if at_sea and domain in ("land", "facility"):
                yield f"{unit.kind} is in {space} without a ship"
            if not at_sea and domain == "sea":
                yield f"{unit.kind} is ashore in {space}"


def cargo_fits(rules, before, after, events):
    for space in _changed(before, after):
        for ship, _ in after.units[space]:
            traits = rules.profiles(frozenset(), ship.power)[ship.kind].traits
            cargo = [rules.unit_types[unit.kind] for unit in ship.cargo]
            troops = [each for each in cargo if each.domain == "land"]
            planes = [each for each in cargo if "carrier_based" in each.traits]
            techs = after.techs[ship.power]
            wide_decks = techs & {"carrier_based_bombers", "fourth_generation_vtol"}
            bombers = [each for each in cargo if wide_decks and "payload" in each.traits]
            seats = ("payload" in traits) * (2 if "extremely_heavy_air_transport" in techs else 1)
            seats = seats or rules.profiles(techs, ship.power)[ship.kind].traits.get("seats", 0)
            if [each.id for each in cargo] == ["atomic_bomb"]:
                seats = rules.profiles(techs, ship.power)[ship.kind].traits.get("bomb_bay", 0)
            deck = traits.get("deck", 0) * (2 if "fourth_generation_vtol" in techs else 1)
            if (
                len(troops) + len(planes) + len(bombers) < len(cargo)
                or len(troops) > traits.get("hold", traits.get("cabin", seats))
                or len(planes) + 2 * len(bombers) > deck
                or sum("light" not in each.traits for each in troops) > 1
            ):
                yield f"{ship.kind} in {space} cannot carry {[each.id for each in cargo]}"
            if any(unit.power in after.wars[ship.power] for unit in ship.cargo):
                yield f"{ship.kind} in {space} carries an enemy"


def wars_are_mutual(rules, before, after, events):
    if after.wars is not before.wars:
        for power, enemies in after.wars.items():
            if one_sided := sorted(enemy for enemy in enemies if power not in after.wars[enemy]):
                yield f"{power} is at war with {one_sided}, but not they with it"


def _takes_guests(rules, owner):
    return owner not in rules.powers and "neutral.strict_toll" in rules.data.index.keys


def aircraft_have_landed(rules, position):
    for space, stack in position.units.items():
        for unit, _ in stack:
            if rules.domain[unit.kind] != "air":
                continue
            if space in rules.board.seas:
                yield f"{unit.kind} of {unit.power} is over {space} without a deck"
            elif _takes_guests(rules, position.opening[space]):
                continue
            elif space in dict(position.turn_marks.get("courted", ())):
                continue  # a neutral that is won by money brings its own aircraft
            elif unit.power == position.power and position.opening[space] in position.wars[unit.power]:
                yield f"{unit.kind} of {unit.power} has landed in {space}, which was hostile this turn"


def enemies_share_no_territory(rules, position):
    # Where armies mix in peace and react out of turn, a war may find them together until their own turns.
    if "move.forced_war" in rules.data.index.keys:
        return
    for space, owner in position.owner.items():
        present = {owner, *(unit.power for unit, _ in position.units[space])} - {""}
        if owner and _takes_guests(rules, owner):
            present &= set(rules.powers)
        if owner and any(present & position.wars[power] for power in present):
            yield f"enemies share {space}: {sorted(present)}"


def sovereignty_is_kept(rules, position):
    if "sovereignty.soviet_soil" not in rules.data.index.keys:
        return
    for space, stack in position.units.items():
        for unit, _ in stack:
            liberator = rules.options["capitals_return"] and space in rules.capitals
            if position.owner.get(space) == "Soviet Union" != unit.power and not liberator:
                yield f"{unit.kind} of {unit.power} is on Soviet soil in {space}"
            if any(carried.power != unit.power for carried in unit.cargo):
                yield f"{unit.kind} of {unit.power} in {space} carries another power's unit"
            if len(unit.cargo) > 1 and any(carried.kind in ("tank", "panzer") for carried in unit.cargo):
                yield f"{unit.kind} in {space} carries more than its tank"


def nothing_is_left_over(rules, position):
    for space, stack in position.units.items():
        for group, _ in stack:
            for unit in (group, *group.cargo):
                if unit != type(unit)(unit.power, unit.kind, unit.damage, unit.cargo, badges=unit.badges):
                    yield f"{unit} in {space} keeps something from the turn"
                kind = rules.profiles(position.techs[unit.power], unit.power)[unit.kind]
                if kind.domain != "facility" and unit.damage >= kind.hits:
                    yield f"{unit.kind} in {space} has taken all its hits"
    if position.battle or position.purchases:
        yield f"the turn keeps a battle or a purchase: {position.battle or position.purchases}"


AT_EVERY_MOMENT = (
    units_are_accounted_for,
    money_is_accounted_for,
    control_is_accounted_for,
    units_stand_where_they_can,
    cargo_fits,
    wars_are_mutual,
)
BETWEEN_TURNS = (aircraft_have_landed, enemies_share_no_territory, sovereignty_is_kept, nothing_is_left_over)


def check(rules, before, after, events):
    """Raise Broken unless one step of a game keeps every invariant."""
    flaws = [flaw for invariant in AT_EVERY_MOMENT for flaw in invariant(rules, before, after, events)]
    if any(event.kind == "turn_end" for event in events):
        flaws += [flaw for invariant in BETWEEN_TURNS for flaw in invariant(rules, after)]
    if flaws:
        where = f"Round {after.round}, {after.power}, {after.phase}"
        raise Broken(f"{where}: {'; '.join(flaws)}. Events: {list(events)}")
