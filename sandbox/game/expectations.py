"""What a scenario can expect of the game at a step."""

from collections import Counter
from collections.abc import Iterator
from typing import Any

from msgspec import UNSET, Struct, UnsetType

from sandbox.formats.scenario import Forces, Units
from sandbox.formats.tidying import loosely_typed
from sandbox.game.game import Game
from sandbox.model.errors import ExpectationFailed
from sandbox.model.units import with_cargo
from sandbox.rules.selection import matches

Check = tuple[str, Any, Any]
"""What is compared, its actual value and the expected one."""


class _Asked(Struct, forbid_unknown_fields=True):
    kind: str
    power: str | None = None
    space: str | None = None
    options: list[str] | dict[str, int] | None = None
    default: Any = None
    min: int | None = None
    max: int | None = None


class Expect(Struct, forbid_unknown_fields=True):
    round: int | None = None
    power: str | None = None
    phase: str | None = None
    winner: str | UnsetType | None = UNSET
    question: str | _Asked | None = None
    owners: dict[str, str] = {}
    units: dict[str, Forces | None] = {}
    """All that a space holds, except facilities."""
    has: dict[str, Forces] = {}
    """Exact counts of just the units named, which may have notes in brackets."""
    damage: dict[str, dict[str, int]] = {}
    treasuries: dict[str, int] = {}
    production: dict[str, int] = {}
    technologies: dict[str, list[str]] = {}
    enemies: dict[str, list[str]] = {}
    sql: dict[str, Any] = {}
    """Queries and their results: one value, a list of the values of one column, or a list of rows."""
    battles: list[str] | None = None
    log: str | list[str] = []
    """Words that occur in the log."""
    not_in_log: str | list[str] = []


def comparisons(game: Game, expect: Expect) -> list[Check]:
    return [*_of_the_turn(game, expect), *_of_the_board(game, expect), *_of_the_powers(game, expect)]


def check_expectations(game: Game, given: Any) -> None:
    checks = comparisons(game, loosely_typed(given, Expect, "expect"))
    if not checks:
        raise ExpectationFailed("`expect` names nothing to check.")
    if wrong := [
        f"{what} is {actual!r}, not {wanted!r}" for what, actual, wanted in checks if actual != wanted
    ]:
        raise ExpectationFailed("; ".join(wrong) + ".")


def _of_the_turn(game: Game, expect: Expect) -> Iterator[Check]:
    names, pending = game._names, game.pending
    if expect.round is not None:
        yield "the round", game.round, expect.round
    if expect.power:
        yield "the mover", game.power, names.powers.find(expect.power)
    if expect.phase:
        yield "the phase", game.phase, expect.phase
    if expect.winner is not UNSET:
        yield "the winner", game.winner, expect.winner
    if expect.battles is not None:
        yield "the list of battles", sorted(game.battles), sorted(expect.battles)
    for query, wanted in expect.sql.items():
        rows = [row[0] if len(row) == 1 else list(row) for row in game.sql(query).rows()]
        yield f"the result of `{query}`", rows, wanted if isinstance(wanted, list) else [wanted]
    for phrases, present in ((expect.log, True), (expect.not_in_log, False)):
        for phrase in [phrases] if isinstance(phrases, str) else phrases:
            yield f"that the log says {phrase!r}", any(phrase in event.text for event in game.log), present
    if asked := _Asked(expect.question) if isinstance(expect.question, str) else expect.question:
        yield "the question", pending and pending.kind, asked.kind
        if pending is None or pending.kind != asked.kind:
            return
        options = pending.limits.get("options")
        if pending.form == "pick":
            options = {option["label"]: option["max"] for option in pending.limits["options"]}
        for what, actual, wanted in (
            ("who is asked", pending.power, asked.power and names.powers.find(asked.power)),
            ("the question's space", pending.space, asked.space and names.spaces.find(asked.space)),
            ("the list of options", options, asked.options),
            ("the default", pending.default, asked.default),
            ("the least to pick", pending.limits.get("min"), asked.min),
            ("the most to pick", pending.limits.get("max"), asked.max),
        ):
            if wanted is not None:
                yield what, actual, wanted


def _of_the_board(game: Game, expect: Expect) -> Iterator[Check]:
    names, state = game._names, game._state()

    def counts(army: Units) -> dict[str, int]:
        return dict(sum((Counter({s.kind: s.count}) for s in names.army(army)), Counter[str]()))

    for space, owner in expect.owners.items():
        yield f"the owner of {space}", game.owner(space), names.owners.find(owner)
    for space, forces in expect.units.items():
        there = {
            power: fighting
            for power, own in game.units(space).items()
            if (fighting := {kind: n for kind, n in own.items() if state.rules.domain[kind] != "facility"})
        }
        yield (
            f"what {space} holds",
            there,
            {names.owners.find(p): counts(a) for p, a in (forces or {}).items()},
        )
    for space, forces in expect.has.items():
        groups = list(with_cargo(state.units(names.spaces.find(space))))
        for power, army in forces.items():
            for each in names.army(army, keep_zeros=True):
                notes = (names.owners.find(power), *each.notes)
                found = sum(n for unit, n in groups if unit.kind == each.kind and matches(state, unit, notes))
                yield f"the count of {each.kind} [{'; '.join(notes)}] in {space}", found, each.count
    for space, damaged in expect.damage.items():
        for name, damage in damaged.items():
            alike = [g for g in state.units(names.spaces.find(space)) if g[0].kind == names.kind(name)]
            yield (
                f"the damage to {name} in {space}",
                sum(u.damage * n for u, n in alike) if alike else None,
                damage,
            )


def _of_the_powers(game: Game, expect: Expect) -> Iterator[Check]:
    names = game._names
    for economy, cash in expect.treasuries.items():
        yield f"the treasury of {economy}", game.treasury(economy), cash
    for power, production in expect.production.items():
        yield f"the production of {power}", game.production(power), production
    for power, known in expect.technologies.items():
        yield (
            f"what {power} knows",
            set(game.technologies(power)),
            {names.technologies.find(t) for t in known},
        )
    for power, enemies in expect.enemies.items():
        yield f"whom {power} fights", set(game.enemies(power)), {names.powers.find(each) for each in enemies}
