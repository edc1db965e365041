"""Turning a variant's setup into the position of a TripleA game file, with a note on all that is left out."""

from collections import Counter
from collections.abc import Callable, Iterable
from functools import cache

from sandbox.engine.runner import carry_out
from sandbox.engine.state import State
from sandbox.formats.triplea.dialect import dialect_of, glossary
from sandbox.formats.triplea.game_file import GameFile, Placed
from sandbox.model.edits import Edit, SetOwner, SetReserve, SetTechnology, SetTreasury, SetWar
from sandbox.model.errors import FileError, SandboxError
from sandbox.model.orders import Selection
from sandbox.model.units import Unit, with_cargo
from sandbox.rules.edits import most_damage, set_down
from sandbox.rules.movement.transports import is_light
from sandbox.rules.relations import allied, at_war
from sandbox.rules.wording import army_text, listed, some

_FRIENDS = ("allied", "friendly")


def abridged(names: Iterable[str], most: int = 1_000) -> str:
    names = list(dict.fromkeys(names))
    return listed(names if len(names) <= most else [*names[:most], f"{len(names) - most} more"])


class Transfer:
    def __init__(self, file: GameFile, state: State) -> None:
        self.file, self.state, self.rules = file, state, state.rules
        self.dialect = dialect_of(state.rules)
        self.notes: dict[str, list[str]] = {}
        """What each note lists, by its opening words."""
        self.space = self._finder(self.dialect.space_or_none, "Spaces that this board lacks")
        self.power = self._finder(self.dialect.power_or_none, "Players that this variant lacks")
        self.kind = self._finder(self.dialect.kind_or_none, "Kinds of unit that this variant lacks")
        self.technology = self._finder(
            self.dialect.technology_or_none, "Technologies that this variant lacks"
        )
        self.leanings: dict[str, str] = {}

    def _finder(self, find: Callable[[str], str | None], heading: str) -> Callable[[str], str]:
        """Gives our name or, with a note, nothing."""

        @cache
        def found(name: str) -> str:
            if (ours := find(name)) is None:
                self._note(heading, name)
            return ours or ""

        return found

    def _note(self, heading: str, item: str) -> None:
        self.notes.setdefault(heading, []).append(item)

    def _edit(self, edit: Edit, heading: str, item: str) -> None:
        trial = self.state.trial()
        try:
            carry_out(trial, edit)
        except SandboxError as error:
            self._note(heading, f"{item} ({str(error).rstrip('.')})")
        else:
            self.state.position = trial.position

    def carry_over(self) -> list[str]:
        spaces = {self.space(name): name for name in self.file.territories}
        spaces.pop("", None)
        if not spaces:
            raise FileError(f"none of its spaces is on the board of {self.rules.settings.title}.")
        players = {self.power(name) for name in self.file.players} - {""}
        self._politics()
        self._technologies()
        self._clear(spaces, players)
        self._owners(spaces)
        self._keep_extras(spaces)
        self._units()
        self._resources()
        return [f"{heading}: {abridged(items)}." for heading, items in self.notes.items()]

    def _politics(self) -> None:
        state, types = self.state, self.file.attachments.get("relationshipType", {})
        wars: dict[tuple[str, str], bool] = {}
        for first, second, name in self.file.relationships:
            one, other = self.power(first), self.power(second)
            kind = types.get(name, {}).get("archeType", name).casefold()
            if not one or not other or one == other:
                continue
            if one in self.rules.powers and other in self.rules.powers:
                pair = min(one, other), max(one, other)
                wars[pair] = wars.get(pair, False) or kind == "war"
                continue
            for neutral, power in ((first, other), (second, one)):
                leaning = glossary().leanings.get(self.rules.side[power], "")
                strict = self.power(neutral) == self._strict_owner() and power in self.rules.powers
                if strict and kind in _FRIENDS and leaning in self.rules.owners:
                    self.leanings[neutral] = leaning
        for (one, other), war in sorted(wars.items(), key=lambda pair: pair[1]):
            if war != at_war(state, one, other):
                self._edit(SetWar(one, other, war), "Politics left out", f"{one} and {other}")
        for (one, other), war in wars.items():
            if at_war(state, one, other) and not war:
                self._note("At peace in the file, but at war by these rules", f"{one} with {other}")

    def _strict_owner(self) -> str:
        return glossary().players["Neutral_True"][0]

    def _holder(self, player: str) -> str:
        return self.leanings.get(player) or self.power(player)

    def _technologies(self) -> None:
        for player, options in self.file.attachments.get("tech", {}).items():
            for name in (name for name, value in options.items() if value.casefold() == "true"):
                if (power := self.power(player)) and (technology := self.technology(name)):
                    self._edit(SetTechnology(power, technology, True), "Technologies left out", name)

    def _clear(self, spaces: Iterable[str], players: set[str]) -> None:
        """Take off whatever the file could have listed."""
        kinds = {*self.dialect.shared_kinds, *(self.kind(placed.unit) for placed in self.file.units)}
        for space in spaces:
            self.state.position.units[space] = tuple(
                (unit, count)
                for unit, count in self.state.units(space)
                if unit.power not in players
                or (unit.kind not in kinds and space not in self.state.board.seas)
            )

    def _owners(self, spaces: dict[str, str]) -> None:
        state = self.state
        owners = {self.space(name): self._holder(player) for name, player in self.file.owners.items()}
        for whole, parts in self.rules.settings.parts.items():
            for part in (part for part in parts if part not in spaces and whole in owners):
                owners[part] = owners[whole]
                self._note("Not in the file, so with the owner of the whole", f"{part} (of {whole})")
        for space in state.board.spaces:
            owner, now = owners.get(space), state.position.owner.get(space, "")
            if space in state.board.impassable and owner not in self.rules.powers:
                continue
            if owner and (space in state.board.seas or space in state.board.impassable):
                self._note("Owners left out, as such spaces have none here", f"{space} ({owner})")
            elif owner and owner != now:
                self._edit(SetOwner(space, owner), "Owners left out", f"{owner} in {space}")
            elif not owner and space not in spaces:
                self._note("Spaces not in the file, so as in the setup", space)
            elif not owner and now in self.rules.powers:
                self._note("With no owner in the file, so as in the setup", space)

    def _keep_extras(self, spaces: Iterable[str]) -> None:
        """What the variant adds to TripleA's game stays, unless its ground has been lost."""
        state, kept = self.state, dict[str, Counter[str]]()
        for space in state.board.territories:
            for unit, count in state.units(space):
                owner = state.position.owner[space]
                if owner != state.board.spaces[space].owner and not allied(state, unit.power, owner):
                    state.remove(space, unit, count)
                    self._note(
                        "Gone from the setup with their ground", f"{some(state, unit, count)} in {space}"
                    )
        for space in spaces:
            for unit, count in with_cargo(state.units(space)):
                kept.setdefault(unit.power, Counter())[unit.kind] += count
        for power, counts in kept.items():
            self._note(
                "Kept from the setup, as TripleA has none", f"{power} ({army_text(self.rules, counts)})"
            )

    def _units(self) -> None:
        state, domain = self.state, self.rules.domain
        found: list[tuple[Placed, str, Unit]] = []
        waiting: dict[str, list[Selection]] = {}
        for placed in self.file.units:
            space, kind = placed.territory and self.space(placed.territory), self.kind(placed.unit)
            power = self._holder(placed.player) if placed.player else state.position.owner.get(space, "")
            if kind and power and not placed.territory:
                waiting.setdefault(power, []).append(Selection(kind, placed.count_))
            elif kind and space and power and (placed.player or power not in self.rules.powers):
                # In TripleA, a base can stay its builder's after an ally has taken over the ground.
                holder = state.position.owner.get(space, power)
                owner = holder if domain[kind] == "facility" and allied(state, power, holder) else power
                found.append((placed, space, Unit(owner, kind)))
            else:
                self._leave_out(placed, "")
        found.sort(key=lambda each: (domain[each[2].kind] != "sea", is_light(state, each[2])))
        for placed, space, unit in found:
            self._set_down(placed, space, unit)
        for power, army in waiting.items():
            units = army_text(self.rules, {each.kind: each.count for each in army})
            if SetReserve in self.rules.orders:
                self._edit(SetReserve(power, tuple(army)), "Unplaced units left out", f"{units} of {power}")
            else:
                self._note("Unplaced units left out", f"{units} of {power}")

    def _set_down(self, placed: Placed, space: str, unit: Unit) -> None:
        state = self.state
        damage = min(placed.damage, most_damage(state, unit, space))
        if damage < placed.damage:
            self._note("Damage beyond what these rules allow", f"{placed.unit} in {space}")
        at_once = 1 if space in state.board.seas and self.rules.domain[unit.kind] != "sea" else placed.count_
        for done in range(0, placed.count_, at_once):
            try:
                set_down(state, space, Unit(unit.power, unit.kind, damage), at_once)
            except SandboxError as error:
                return self._leave_out(placed._replace(count_=placed.count_ - done), str(error))
        return None

    def _leave_out(self, placed: Placed, reason: str) -> None:
        where = f" in {placed.territory}" if placed.territory else ""
        why = f" ({reason.partition('. ')[0].rstrip('.')})" if reason else ""
        self._note(
            "Units left out", f"{placed.count_} {placed.unit} of {placed.player or 'nobody'}{where}{why}"
        )

    def _resources(self) -> None:
        state, stocks = self.state, glossary().stocks
        players = [player for player in self.file.players if self.power(player)]
        # An export leaves out whatever is zero.
        cash = Counter({economy: 0 for player in players if (economy := self.dialect.economy(player))})
        left = {
            name: 0 for name, stock in stocks.items() if stock.threshold in self.rules.settings.thresholds
        }
        for (player, resource), amount in self.file.resources.items():
            if resource == "PUs" and self.power(player) and (economy := self.dialect.economy(player)):
                cash[economy] += amount
            elif resource in left:
                left[resource] += amount
            elif amount:
                self._note("Resources left out", f"{amount} {resource} of {player}")
        for economy in self.rules.economies:
            if economy in cash:
                self._edit(SetTreasury(economy, cash[economy]), "Resources left out", economy)
            else:
                self._note("Treasuries not in the file, so as in the setup", economy)
        for name, amount in left.items():
            if (spent := self.rules.settings.thresholds[stocks[name].threshold] - amount) > 0:
                state.mark(stocks[name].mark, spent)
