"""What an exercise asks for, and how far a position meets it, in plain words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from sandbox.engine.state import one_stop
from sandbox.formats.names import Names
from sandbox.formats.scenario import Forces, Goal, Units
from sandbox.formats.tidying import loosely_typed
from sandbox.game.expectations import Expect, comparisons
from sandbox.game.game import Game
from sandbox.game.scenarios import known_rules
from sandbox.model.errors import BadInput
from sandbox.model.events import Event
from sandbox.model.units import with_cargo
from sandbox.rules.selection import matches
from sandbox.rules.wording import army_text, listed, percent

_RUNS = 400
"""For odds that cannot be solved. Their seed is fixed, so one plan always gets one verdict."""


class Finding(NamedTuple):
    met: bool
    text: str
    rule: str = ""


class Part(Expect, Struct, forbid_unknown_fields=True):
    text: str = ""
    """The teacher's words for this part, in place of ours."""
    odds: dict[str, float] = {}
    holds: dict[str, float] = {}
    at_least: dict[str, Forces] = {}
    at_most: dict[str, Forces] = {}
    figures_at_least: dict[str, dict[str, int]] = {}
    figures_at_most: dict[str, dict[str, int]] = {}
    bought: Units = ""
    uses: list[str] = []
    any_of: "list[Part]" = []


class Attempt(NamedTuple):
    """An answer, as far as it counts."""

    game: Game
    planned: Game
    """Where the attacks were declared and none had begun."""
    events: Sequence[Event]
    """What has happened since the reader took over."""


def parts_of(goal: Goal) -> list[Part]:
    given = goal if isinstance(goal, list) else [goal] if goal else []
    parts = [loosely_typed(each, Part, "goal") for each in given]
    for part in (each for whole in parts for each in (whole, *whole.any_of)):
        for space, chance in (*part.odds.items(), *part.holds.items()):
            if not 0 < chance <= 1:
                raise BadInput(
                    f"goal: the chance for {space} lies between 0 and 1, as in 0.8, not {chance:g}."
                )
    if any(part.sql and not part.text for part in parts):
        raise BadInput("goal: a part with `sql` needs a `text`, since the reader is not shown the query.")
    return parts


def findings(attempt: Attempt, parts: Sequence[Part]) -> list[Finding]:
    found = (finding for part in parts for finding in _of_part(attempt, part))
    return [each._replace(text=one_stop(each.text)) for each in found]


def _of_part(attempt: Attempt, part: Part) -> list[Finding]:
    found = [*_of_position(attempt.game, part), *_of_chances(attempt, part), *_of_deeds(attempt, part)]
    if part.any_of:
        ways = [_of_part(attempt, each) for each in part.any_of]
        found += min(ways, key=lambda way: sum(not finding.met for finding in way))
    if not found:
        raise BadInput("a part of it names nothing to check.")
    if not part.text:
        return found
    missing = [finding.text for finding in found if not finding.met and not part.sql]
    met = all(finding.met for finding in found)
    return [Finding(met, part.text if met else "\n".join([f"Not met: {part.text}", *missing[:1]]))]


def _plain(game: Game, value: Any) -> str:
    if isinstance(value, dict) and value:
        if all(kind in game._rules.unit_types for kind in value):
            return army_text(game._rules, value)
        return listed([f"{_plain(game, each)} ({name})" for name, each in value.items()])
    if isinstance(value, dict | set | list):
        return listed(sorted(_plain(game, each) for each in value)) or "nothing"
    return "none" if value is None else str(value).replace("_", " ")


def _of_position(game: Game, part: Part) -> Iterator[Finding]:
    for space, owner in part.owners.items():
        space, wanted = game._names.spaces.find(space), game._names.owners.find(owner)
        met = (holder := game.owner(space)) == wanted
        yield Finding(met, f"{holder or 'Nobody'} holds {space}{'' if met else f', and {wanted} should'}.")
    for what, actual, wanted in comparisons(game, replace(part, owners={}, has={}, log=[], not_in_log=[])):
        should = "" if actual == wanted else f", and should be {_plain(game, wanted)}"
        yield Finding(not should, f"{what[0].upper()}{what[1:]} is {_plain(game, actual)}{should}.")
    for bound, wanted_there in (("", part.has), ("at least ", part.at_least), ("at most ", part.at_most)):
        for space, forces in wanted_there.items():
            yield from _of_counts(game, game._names.spaces.find(space), forces, bound)
    for bound, wanted_of in (("at least", part.figures_at_least), ("at most", part.figures_at_most)):
        for power, figures in wanted_of.items():
            yield from _of_figures(game, game._names.powers.find(power), figures, bound)


def _of_figures(game: Game, power: str, figures: dict[str, int], bound: str) -> Iterator[Finding]:
    own = game.standings[power]
    for name, limit in figures.items():
        name = Names("figure", dict.fromkeys(own, ())).exactly(name)
        met = own[name] >= limit if bound == "at least" else own[name] <= limit
        should = "" if met else f", and should be {bound} {limit}"
        what = "number of victory cities" if name == "victory_cities" else _plain(game, name)
        yield Finding(met, f"The {what} of {power} is {own[name]}{should}.")


def _of_counts(game: Game, space: str, forces: Forces, bound: str) -> Iterator[Finding]:
    names, state = game._names, game._state()
    groups = list(with_cargo(state.units(space)))
    for name, army in forces.items():
        power = names.owners.find(name)
        for each in names.army(army, keep_zeros=True):
            notes, kind = (power, *each.notes), game._rules.unit_types[each.kind]
            count = sum(n for unit, n in groups if unit.kind == each.kind and matches(state, unit, notes))
            met = count == each.count or bound == ("at least " if count > each.count else "at most ")
            units = f"{count or 'no'} {kind.name if count == 1 else kind.plural}"
            units += f" ({', '.join(each.notes)})" if each.notes else ""
            should = (
                ""
                if met
                else f", and should have {bound}{each.count}"
                if each.count
                else ", and should have none"
            )
            yield Finding(met, f"{power} has {units} in {space}{should}.")


def _against(chance: float, least: float, sentence: str) -> Finding:
    if chance >= least - 1e-9:
        return Finding(True, sentence.format(percent(chance)) + ".")
    shown = f"just under {percent(least)}" if percent(chance) == percent(least) else percent(chance)
    return Finding(False, f"{sentence.format(shown)}, and you need {percent(least)}.")


def _of_chances(attempt: Attempt, part: Part) -> Iterator[Finding]:
    game, planned = attempt.game, attempt.planned
    for name, least in part.odds.items():
        space = game._names.spaces.find(name)
        if space in planned.battles or (planned.battle and planned.battle.space == space):
            chance = planned.odds(space, runs=_RUNS).success
            yield _against(chance, least, f"The attack on {space} has a chance of {{}}")
        else:
            yield Finding(False, f"Nothing attacks {space} yet.")
    for name, least in part.holds.items():
        space = game._names.spaces.find(name)
        yield _against(_chance_to_hold(game, space), least, f"The chance of holding {space} is {{}}")


def _chance_to_hold(game: Game, space: str) -> float:
    """Against the strongest attack that any one enemy could make on its next turn."""
    holder = game.owner(space) or next(iter(game.units(space)), game.power)
    chances = game.threats(to=holder, spaces=[space], runs=_RUNS).table["chance"]
    return 1 - max(chances, default=0.0)


def _of_deeds(attempt: Attempt, part: Part) -> Iterator[Finding]:
    game, events = attempt.game, [event for event in attempt.events if event.kind != "note"]
    if part.bought:
        wanted, bought = Counter[str](), Counter[str]()
        for each in game._names.army(part.bought):
            wanted[each.kind] += each.count
        for event in events:
            for _, kind, count in event.data.get("units", ()) if event.kind == "money" else ():
                bought[kind] += count
        lacking = f", and still need {army_text(game._rules, wanted - bought)}" if wanted - bought else ""
        yield Finding(not lacking, f"You have bought {army_text(game._rules, bought)}{lacking}.")
    for rule in known_rules(game, part.uses):
        met = any(event.rule == rule for event in events)
        yield Finding(met, f"Your orders {'use' if met else 'do not yet use'} the rule in question.", rule)
    for phrases, wanted_said in ((part.log, True), (part.not_in_log, False)):
        for phrase in [phrases] if isinstance(phrases, str) else phrases:
            said = next((event.text for event in events if phrase in event.text), "")
            if wanted_said:
                yield Finding(bool(said), said or f"This has yet to happen: “{phrase}”.")
            else:
                yield Finding(not said, f"This should not happen: {said}" if said else f"No “{phrase}”.")
