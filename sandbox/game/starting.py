"""From a scenario's `position` to the first moments of a game."""

from collections import Counter
from collections.abc import Iterator

from msgspec.structs import replace

from sandbox.engine.ruleset import Ruleset
from sandbox.engine.runner import Moment, carry_out, run
from sandbox.engine.state import State
from sandbox.formats.files import blaming
from sandbox.formats.names import Names
from sandbox.formats.notation import notation_of, whole_number
from sandbox.formats.scenario import Snapshot, Start
from sandbox.formats.snapshot import enter_moment, lay_ground, read_groups
from sandbox.model import edits
from sandbox.model.errors import BadInput, SandboxError
from sandbox.model.position import Frame
from sandbox.rules.arranging import set_down_loaded
from sandbox.rules.edits import refresh
from sandbox.rules.setup import opening_position
from sandbox.rules.turns import begin_game, log_phase, log_turn, phases


def first_moments(rules: Ruleset, seed: int, start: Start) -> list[Moment]:
    state = State(rules, opening_position(rules, seed))
    _check_named_once(rules, start)
    if start.state is None:
        _set_up(state, start)
        _put_groups(state, start)
        if start.power or start.phase or start.round is not None:
            _start_turn(state, start, rules.sequences["game"][:-1], 1)
        return run(rules, state.position)
    try:
        return _from_snapshot(state, start, start.state)
    except SandboxError:
        raise
    except (ArithmeticError, AssertionError, AttributeError, LookupError, TypeError, ValueError) as error:
        # A seal stops slips, but anyone can work one out for what the rules cannot read.
        raise BadInput(f"`state` is damaged: {type(error).__name__}: {error!s:.80}.") from None


def _check_named_once(rules: Ruleset, start: Start) -> None:
    """Under two spellings of one name, the later entry would silently win."""
    names = notation_of(rules)
    for key in ("owners", "units", "groups", "treasuries"):
        counts = Counter(
            map((names.economies if key == "treasuries" else names.spaces).find, getattr(start, key))
        )
        if twice := [name for name, times in counts.items() if times > 1]:
            raise BadInput(f"{twice[0]} is given twice under `{key}`.")


def _from_snapshot(state: State, start: Start, snapshot: Snapshot) -> list[Moment]:
    lay_ground(state, start, snapshot)
    _set_up(state, replace(start, wars=[], peace=[], owners={}))
    turn = whole_number(snapshot.turn, "The turn")
    if snapshot.moment is None:
        _put_groups(state, start)
        # Cards are dealt and bids are spent already.
        _start_turn(state, start, ("game.begin",), max(turn, 1))
        return run(state.rules, state.position)
    names, position = notation_of(state.rules), state.position
    for name, groups in start.groups.items():
        with blaming(f"groups, {name}"):
            position.units[names.spaces.find(name)] = read_groups(state, groups)
    beginning = state.trial()
    begin_game(beginning)
    position.round, position.turn = start.round or 0, turn
    position.power, position.phase = names.powers.find(start.power), start.phase or ""
    if enter_moment(state, snapshot.moment):
        _put_groups(state.trial(), start)
        refresh(state)
    begun = not any(frame.step in ("game", "game.begin") for frame in position.stack)
    state.events = beginning.events if begun else []
    if position.turn:
        log_turn(state)
    if position.phase in phases(state):
        log_phase(state)
    if snapshot.moment["asking"]:
        position.pending = run(state.rules, position.copy())[-1].position.pending
    return [Moment(position, tuple(state.events))]


def _put_groups(state: State, start: Start) -> None:
    """Checked, and at rest."""
    names, domain = notation_of(state.rules), state.rules.domain
    for name, groups in start.groups.items():
        with blaming(f"groups, {name}"):
            space, stack = names.spaces.find(name), read_groups(state, groups)
            state.position.units[space] = ()
            for unit, count in sorted(stack, key=lambda group: domain[group[0].kind] != "sea"):
                set_down_loaded(state, space, unit.rested(), count)


def _start_turn(state: State, start: Start, before_play: tuple[str, ...], turn: int) -> None:
    phase = Names("phase", dict.fromkeys(phases(state), ())).find(start.phase) if start.phase else ""
    power = notation_of(state.rules).powers.find(start.power) if start.power else state.rules.powers[0]
    number = whole_number(1 if start.round is None else start.round, "The round", 1)
    first_turn = Frame("round.resume", (number, power, phase, turn))
    state.position.stack = (first_turn, *map(Frame, reversed(before_play)))


def _set_up(state: State, start: Start) -> None:
    names, rules = notation_of(state.rules), state.rules
    replaced = {names.spaces.find(name) for name in start.units}
    if both := replaced & {names.spaces.find(name) for name in start.groups}:
        raise BadInput(f"{min(both)} is under both `units` and `groups`.")
    for space in rules.board.spaces if start.board == "empty" else replaced:
        state.position.units[space] = tuple(
            (unit, count)
            for unit, count in state.units(space)
            if rules.domain[unit.kind] == "facility" or not (unit.power in rules.powers or space in replaced)
        )
    for edit in _edits(state, start):
        carry_out(state, edit)


def _edits(state: State, start: Start) -> Iterator[edits.Edit]:
    names = notation_of(state.rules)
    space, owner = names.spaces.find, names.owners.find
    for pairs, at_war in ((start.wars, True), (start.peace, False)):
        for one, other in pairs:
            yield edits.SetWar(owner(one), owner(other), at_war)
    for name, power in start.owners.items():
        yield edits.SetOwner(space(name), owner(power))
    for power, technologies in start.technologies.items():
        for technology in technologies:
            yield edits.SetTechnology(owner(power), names.technologies.find(technology), True)
    for name, forces in start.remove.items():
        for power, army in forces.items():
            yield edits.RemoveUnits(names.army(army), space(name), owner(power))
    for name, added in (*start.units.items(), *start.add.items()):
        for power, army in (added or {}).items():
            yield edits.AddUnits(names.army(army), space(name), owner(power))
    for name, damaged in start.damage.items():
        for units, damage in damaged.items():
            yield edits.SetDamage(names.army(units), space(name), "", damage)
    for economy, amount in start.treasuries.items():
        yield edits.SetTreasury(names.economies.find(economy), amount)
