"""What people type: armies such as "3 inf, 2 arm", spaces such as "sz5", and answers to questions."""

import re
from collections.abc import Iterable, Mapping
from functools import lru_cache
from numbers import Integral
from typing import Any

from sandbox.engine.ruleset import Ruleset
from sandbox.formats.names import Names, words
from sandbox.model.errors import BadInput, UnknownName
from sandbox.model.orders import Army, Selection
from sandbox.model.questions import Question
from sandbox.model.units import MAX_UNITS_IN_ORDER
from sandbox.model.variant import VariantData
from sandbox.rules.wording import cargo_note, guest_note, moves_note

ArmyLike = str | Mapping[str, int]

_ITEM = re.compile(
    r"\s*(?:(\d+)\s*(?:x\b|\*|\^)?)?\s*([^\W\d][^\d,;+&\[\]]*?)\s*(?:\[([^\[\]]*)\]\s*)?(?:[,;+&]\s*(?:and\b)?|\band\b|(?=\d)|$)",
    re.IGNORECASE,
)
_NOTHING = ("", "none", "nothing")
_AMBIGUOUS = {"ss": "submarine or battleship", "a": "artillery or tank (armour)"}
_PLAIN_NOTES = (
    *("in the dogfight", "assaulting", "silent", "firing", "shore defence", "inland"),
    *("stopping here", "aiming at units"),
    *("damaged", "undamaged", "empty", "can retreat", "cannot retreat", "paratrooper"),
    *("hiding", "exposed", "submerged", "surfaced", "airborne", "grounded", "escort", "nuclear"),
    *("aiming at air", "aiming at surface", "raiding", "spent", "express"),
    *("french", "legion", "vichy"),
    *("leader", "has commanded", "recalled", "was lent"),
)


def whole_number(value: object, what: str, least: int = 0, most: int = 1_000_000) -> int:
    if type(value) is int and least <= value <= most:
        return value
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    if isinstance(value, bool) or not isinstance(value, Integral) or not least <= int(value) <= most:
        raise BadInput(f"{what} must be a whole number from {least:,} to {most:,}, not {value!r}.")
    return int(value)


def several(value: Any) -> tuple[Any, ...]:
    """One thing or a list of them, as a list."""
    return tuple(value) if isinstance(value, Iterable) and not isinstance(value, str) else (value,)


def faces(dice: object) -> tuple[int, ...]:
    """Dice as "1 1 6", "116" or a list. Only a list can hold the higher faces of a twelve-sided die."""
    if isinstance(dice, str | int) and re.fullmatch(r"[1-6\s,;]*", str(dice)):
        return tuple(int(face) for face in re.findall(r"\d", str(dice)))
    if isinstance(dice, list | tuple):
        return tuple(whole_number(face, "A die", 1, 12) for face in dice)
    raise BadInput(f"Dice are numbers from 1 to 6, such as '1 4 6', not {dice!r}.")


def _sea_spellings(name: str) -> tuple[str, ...]:
    numbered = re.fullmatch(r"Sea Zone (\d+)", name)
    return (numbered[1], f"sz {numbered[1]}", f"{numbered[1]} sea zone") if numbered else ()


class Notation:
    """Reads names as one variant spells them."""

    def __init__(self, data: VariantData) -> None:
        settings = data.settings
        self._data = data
        # Reading a name costs more than solving a small battle.
        self._kind = lru_cache(maxsize=512)(self._find_kind)
        self._one = lru_cache(maxsize=512)(self._read_one)
        self.spaces = Names(
            "space",
            {
                s.name: (*s.aliases, *_sea_spellings(s.name), *filter(None, [s.victory_city]))
                for s in data.spaces
            },
        )
        self.owners = Names("power", {p.name: (p.code, *p.aliases) for p in settings.powers})
        self.powers = Names("power", {p.name: (p.code, *p.aliases) for p in settings.powers if p.economies})
        self.technologies = Names(
            "technology", {k: (t.name, *t.aliases) for k, t in settings.technologies.items()}
        )
        self.areas = Names("research area", {t.area: () for t in settings.technologies.values() if t.area})
        self.passages = Names("canal or strait", {p.name: p.gates for p in settings.passages})
        spellings = {u.id: (u.id, u.name, u.plural, *u.aliases) for u in data.units}
        self.kinds = Names(
            "unit", {kind: (*each, *(f"{s}s" for s in each)) for kind, each in spellings.items()}
        )
        self.economies = Names(
            "treasury",
            {
                economy.name: (
                    *economy.aliases,
                    *((p.name, p.code, *p.aliases) if economy is p.economies[0] else ()),
                )
                for p in settings.powers
                for economy in p.economies
            },
        )

    def route(self, via: str | Iterable[str] | None) -> tuple[str, ...]:
        stops = () if via is None else several(via)
        return tuple(self.spaces.find(stop) for stop in stops)

    def kind(self, text: str) -> str:
        return self._kind(text) if isinstance(text, str) else self._find_kind(text)

    def _find_kind(self, text: str) -> str:
        if meanings := _AMBIGUOUS.get("".join(words(str(text)))):
            raise UnknownName(f"{text!r} could mean {meanings}. Spell it out.", self.kinds.matches(text))
        # CA is a cruiser everywhere, never a clipped "carrier".
        return self.kinds.exactly(text) if words(str(text)) == ("ca",) else self.kinds.find(text)

    def army(self, units: ArmyLike, *, may_be_empty: bool = False, keep_zeros: bool = False) -> Army:
        if isinstance(units, Mapping):
            counts = [(self._one(str(k)), whole_number(n, f"The count of {k}")) for k, n in units.items()]
            army = [Selection(each.kind, count, each.notes) for each, count in counts]
        elif isinstance(units, str):
            army = self._read(units)
        else:
            raise BadInput(f"Units are text such as '3 inf, 1 tank' or counts by name, not {units!r}.")
        if (total := sum(selection.count for selection in army)) > MAX_UNITS_IN_ORDER:
            raise BadInput(
                f"{total:,} units is more than the {MAX_UNITS_IN_ORDER:,} that one order may name."
            )
        if not (total or may_be_empty or (keep_zeros and army)):
            raise BadInput("Name at least one unit, as in '3 inf, 1 tank'.")
        return tuple(selection for selection in army if selection.count or keep_zeros)

    def _read_one(self, label: str) -> Selection:
        army = self._read(label)
        if len(army) != 1 or army[0].count != 1:
            raise BadInput(f"{label!r} is not the name of one unit.")
        return army[0]

    def _read(self, text: str) -> list[Selection]:
        text, army, at = " ".join(text.split()), [], 0
        if len(text) > 2_000:
            raise BadInput("That is too long to be a list of units.")
        while text.casefold() not in _NOTHING and at < len(text):
            if not (item := _ITEM.match(text, at)) or len(item[1] or "") > 9:
                raise BadInput(f"Cannot read {text[at:][:40]!r} as units. Write them as in '3 inf, 1 tank'.")
            army.append(Selection(self.kind(item[2]), int(item[1] or 1), self.notes(item[3] or "")))
            at = item.end()
        return army

    def notes(self, text: str) -> tuple[str, ...]:
        """What is written in brackets after a unit, as the engine words it."""
        return tuple(
            self._note(" ".join(part.split())) for part in str(text or "").split(";") if part.strip()
        )

    def _note(self, text: str) -> str:
        lowered = text.casefold()
        if lowered in _PLAIN_NOTES or re.fullmatch(r"(strike|ship|duel) \d{1,4}", lowered):
            return lowered
        if moves := re.fullmatch(r"(\d{1,3})(?: moves?)? left", lowered):
            return moves_note(int(moves[1]))
        if guests := re.fullmatch(r"with (.*) aboard", lowered):
            return guest_note(self.owners.find(guests[1]))
        if place := re.fullmatch(r"(bound for|from|over) (.*)", lowered):
            return f"{place[1]} {self.spaces.find(text[place.start(2) :])}"
        if aim := re.fullmatch(r"aiming at (.*)", lowered):
            kind = self.kind(aim[1])
            return f"aiming at {next(unit.name for unit in self._data.units if unit.id == kind)}"
        if not lowered.startswith("carrying ") and not text[0].isdigit() and self.owners.matches(text):
            return self.owners.find(text)
        ships = (unit for unit in self._data.units if unit.domain == "sea")
        if ship := next((each for each in ships if words(each.name) == words(text)), None):
            return ship.name
        counts: dict[str, int] = {}
        for selection in self._read(lowered.removeprefix("carrying ")):
            counts[selection.kind] = counts.get(selection.kind, 0) + selection.count
        return cargo_note(self._data, counts)

    def answer(self, question: Question, choice: Any) -> Any:
        """An answer as the engine wants it. What cannot be made out is passed on for the engine to refuse."""
        if choice is None:
            return None
        if question.form == "dice":
            return faces(choice)
        if question.form == "pick":
            return self._picked(question.limits["options"], choice)
        return self._option(question.limits["options"], choice) if question.form == "choice" else choice

    def _option(self, options: list[str], choice: Any) -> Any:
        if isinstance(choice, bool):
            choice = "yes" if choice else "no"
        if not isinstance(choice, str | int) or choice in options:
            return choice
        found = Names("answer", dict.fromkeys(options, ())).matches(str(choice))
        if len(found) != 1:
            place = self.spaces.matches(re.sub(r"(?i)^\s*retreat( to)? ", "", str(choice)))
            named = [o for o in options if any(o == s or o.endswith(f" to {s}") for s in place)]
            found = named if len(named) == 1 else found
        if len(found) > 1:
            raise UnknownName(f"{choice!r} could be more than one answer: {'; '.join(found)}.", found)
        return found[0] if found else choice

    def _shares(self, labels: Iterable[str], choice: Any) -> Any:
        """A pick among things that are not units: "Germany, Italy" or "4 UK Europe, 2 UK Pacific"."""
        names = Names("answer", dict.fromkeys(labels, ()))
        if isinstance(choice, str):
            choice = [] if choice.strip().casefold() in _NOTHING else choice.split(",")
        if isinstance(choice, list | tuple):
            parts = [re.fullmatch(r"\s*(\d{1,9})?\s*(.*?)\s*", str(part), re.DOTALL) for part in choice]
            choice = {part[2]: int(part[1] or 1) for part in parts if part}
        if not isinstance(choice, Mapping):
            return choice

        def label(text: Any) -> str:
            owners = [owner for owner in self.owners.matches(str(text)) if owner in labels]
            return owners[0] if len(owners) == 1 else names.find(text)

        return {label(text): whole_number(count, f"The count of {text}") for text, count in choice.items()}

    def _picked(self, options: list[dict[str, Any]], choice: Any) -> Any:
        labels = {option["label"]: option["max"] for option in options}
        if isinstance(choice, Mapping) and all(label in labels for label in choice):
            return {label: whole_number(count, f"The count of {label}") for label, count in choice.items()}
        if isinstance(choice, int) and (len(options) == 1 or not choice):
            return {options[0]["label"]: whole_number(choice, "The count")}
        if choice == "all":
            return labels
        if not all("unit" in option and "space" not in option for option in options):
            return self._shares(labels, choice)
        picked = dict.fromkeys(labels, 0)
        for selection in sorted(self.army(choice, may_be_empty=True), key=lambda each: not each.notes):
            wanted = selection.count
            label = next(unit.name for unit in self._data.units if unit.id == selection.kind)
            for option in options:
                if option["unit"] == selection.kind and set(selection.notes) <= set(option.get("notes", ())):
                    label = option["label"]
                    taken = min(wanted, labels[label] - picked[label])
                    picked[label] += taken
                    wanted -= taken
            if wanted:
                picked[label] = picked.get(label, 0) + wanted
        return picked


@lru_cache(maxsize=16)
def notation_of(rules: Ruleset) -> Notation:
    return Notation(rules.data)
