"""From a position to a scenario that loads as that very position."""

from collections import Counter
from contextlib import suppress
from itertools import combinations
from typing import Any

import msgspec
import yaml
from msgspec.structs import replace

from sandbox.catalog import ruleset
from sandbox.engine.ruleset import Ruleset
from sandbox.engine.state import State
from sandbox.formats.board import built_in
from sandbox.formats.notation import notation_of
from sandbox.formats.scenario import Scenario, Start, parse_scenarios
from sandbox.formats.snapshot import lay_ground, written_groups, written_moment, written_state
from sandbox.game.starting import first_moments
from sandbox.model.edits import AddUnits
from sandbox.model.errors import SandboxError
from sandbox.model.position import Position
from sandbox.model.units import Stack, with_cargo
from sandbox.rules.edits import add_units
from sandbox.rules.setup import opening_position

_WARNING = (
    "  # Written by the program. Change it through `edit.` steps. Without `moment` the phase starts afresh.\n"
)


class _Dumper(yaml.SafeDumper):
    """A short mapping of plain values takes one line, and a long one a line for each."""

    def represent_mapping(self, tag: str, mapping: Any, flow_style: bool | None = None) -> yaml.MappingNode:
        node = super().represent_mapping(tag, mapping, flow_style)
        node.flow_style = bool(
            self.default_flow_style
            or "unit" in mapping
            or (node.flow_style and len(mapping) < 4 and "turn" not in mapping)
        )
        return node


def scenario_text(rules: Ruleset, position: Position, title: str) -> str:
    """The shorter of the two forms that is exact, which is checked by reading it back."""
    start, snapshot = _differences(rules, position), written_state(position)
    scenario = Scenario(
        rules.name,
        title=title,
        own_board=not _is_built_in(rules),
        seed=position.seed,
        options=changed_options(rules),
        overrides=rules.data.overrides,
    )
    for moment in (None, written_moment(State(rules, position.copy()))):
        text = _yaml(replace(scenario, position=replace(start, state=replace(snapshot, moment=moment))))
        with suppress(SandboxError):
            read = parse_scenarios(text, title)[0].position or Start()
            if first_moments(rules, position.seed, read)[-1].position == position:
                return text
    raise SandboxError("This moment cannot be written as a scenario. Save the game, or step on a little.")


def changed_options(rules: Ruleset) -> dict[str, Any]:
    usual = rules.settings.options
    return {name: value for name, value in rules.options.items() if value != usual[name].default}


def _is_built_in(rules: Ruleset) -> bool:
    if rules.name not in built_in() or rules.settings.house_rules:
        return False
    ours, theirs = rules.data, ruleset(rules.name, rules.options, rules.data.overrides).data
    same_board = all(
        getattr(ours, part) == getattr(theirs, part) for part in ("spaces", "links", "units", "setup")
    )
    return same_board and ours.settings.thresholds == theirs.settings.thresholds


def _differences(rules: Ruleset, position: Position) -> Start:
    setup = opening_position(rules, position.seed)
    pairs = [
        (a, b) for a, b in combinations(rules.owners, 2) if (b in position.wars[a]) != (b in setup.wars[a])
    ]
    start = Start(
        wars=[(a, b) for a, b in pairs if b in position.wars[a]],
        peace=[(a, b) for a, b in pairs if b not in position.wars[a]],
        owners={space: owner for space, owner in position.owner.items() if owner != setup.owner[space]},
        technologies={power: sorted(known) for power, known in position.techs.items() if known},
        treasuries=position.treasury,
        round=position.round,
        power=position.power,
        phase=position.phase,
    )
    ground, units, groups = State(rules, setup), dict[str, Any](), {}
    lay_ground(ground, start, written_state(position))
    setup.techs = position.techs
    for space, stack in position.units.items():
        if stack == ground.units(space):
            continue
        if _rebuilt(ground, space, armies := _armies(rules, stack)) == stack:
            units[space] = armies or None
        else:
            groups[space] = written_groups(stack)
    return replace(start, units=units, groups=groups)


def _armies(rules: Ruleset, stack: Stack) -> dict[str, str]:
    counts: dict[str, Counter[tuple[str, bool]]] = {}
    for unit, count in sorted(with_cargo(stack), key=lambda group: rules.domain[group[0].kind] != "sea"):
        if rules.domain[unit.kind] != "facility":
            counts.setdefault(unit.power, Counter())[unit.kind, bool(unit.damage)] += count
    return {
        power: ", ".join(
            f"{count} {kind.name if count == 1 else kind.plural}{' [damaged]' * damaged}"
            for kind in rules.unit_types.values()
            for damaged in (False, True)
            if (count := own[kind.id, damaged])
        )
        for power, own in counts.items()
    }


def _rebuilt(ground: State, space: str, armies: dict[str, str]) -> Stack | None:
    """What these armies would become under `units`, which decides for itself who boards which ship."""
    trial, domain = ground.trial(), ground.rules.domain
    trial.position.units[space] = tuple(g for g in ground.units(space) if domain[g[0].kind] == "facility")
    try:
        for power, army in armies.items():
            add_units(trial, AddUnits(notation_of(ground.rules).army(army), space, power))
    except SandboxError:
        return None
    return trial.units(space)


def _yaml(scenario: Scenario) -> str:
    # Through JSON, so that no value occurs twice and becomes an alias.
    document = msgspec.json.decode(msgspec.json.encode(scenario))
    position = document.pop("position")
    state = position.pop("state")
    document["position"] = {key: position.pop(key) for key in ("round", "power", "phase")} | position
    moment = state.pop("moment", None)
    text = _dumped(document, 0)
    state = {"turn": 0} | state
    if len(state) == 1 and not moment:
        return f"{text}  state: {{turn: {state['turn']}}}\n"
    text += f"{_WARNING}  state:\n{_dumped(state, 4)}"
    return text + (f"    moment:\n{_dumped(moment, 6, flow=True)}" if moment else "")


def _dumped(value: Any, indent: int, flow: bool | None = None) -> str:
    text = yaml.dump(
        value,
        Dumper=_Dumper,
        default_flow_style=flow,
        sort_keys=False,
        allow_unicode=True,
        width=110 if flow else 10_000,
    )
    return "".join(f"{' ' * indent}{line}\n" for line in text.rstrip("\n").split("\n"))
