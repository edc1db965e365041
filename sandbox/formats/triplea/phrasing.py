"""Events in the words of a TripleA summary."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any

from sandbox.engine.ruleset import Ruleset
from sandbox.formats.triplea.dialect import UPGRADE, dialect_of, space_name
from sandbox.model.events import Event
from sandbox.model.position import Position
from sandbox.rules.wording import listed

Rows = Iterable[Sequence[Any]]
"""Power, kind and count, as events have them."""

_HEADINGS = {
    "research": "Research Technology",
    "purchase": "Purchase Units",
    "combat_move": "Combat Move",
    "combat": "Combat",
    "noncombat_move": "Non Combat Move",
    "mobilize": "Place Units",
    "income": "Turn Complete",
}
_PLAIN_MOVES = ("combat", "noncombat", "load", "unload", "assault", "raid")
_INDENT = "    "


def _kinds(rows: Rows) -> Counter[str]:
    counts: Counter[str] = Counter()
    for _, kind, count in rows:
        counts[kind] += count
    return counts


def _by_power(rows: Rows) -> dict[str, Counter[str]]:
    rows = list(rows)
    return {power: _kinds(row for row in rows if row[0] == power) for power, _, _ in rows}


class Post:
    """One turn's lines under their headings, gathered event by event."""

    def __init__(self, rules: Ruleset, round: int, mover: str) -> None:
        self.rules, self.names, self.round, self.mover = rules, dialect_of(rules), round, mover
        self.sections: list[tuple[str, list[str]]] = []
        self.phase = "research"
        self.battles: dict[str, tuple[list[str], list[Sequence[Any]]]] = {}
        """The lines and the losses of each one that is open."""
        self.upgrades: list[str] = []
        self.income: Counter[str] = Counter()

    def text(self) -> str:
        lines = [f"TripleA Turn Summary for game: {self.rules.settings.title}", "", "Game History", ""]
        lines.append(f"{_INDENT}Round: {self.round}")
        filled = {heading for heading, own in self.sections if own}
        for heading, own in (section for section in self.sections if section[1] or section[0] not in filled):
            lines += ["", 2 * _INDENT + heading, *(3 * _INDENT + line for line in own)]
        return "\n".join(lines) + "\n"

    def open(self, who: str = "", heading: str = "") -> list[str]:
        title = f"{heading or _HEADINGS[self.phase]} - {self.names.player_name(who or self.mover)}"
        if not self.sections or self.sections[-1][0] != title:
            self.sections.append((title, []))
        return self.sections[-1][1]

    def as_comments(self) -> None:
        """Keep the account for people, but have a reader play none of it."""
        for _, lines in self.sections:
            lines[:] = [line if line.startswith("COMMENT:") else f"COMMENT: {line.strip()}" for line in lines]

    def _army(self, rows: Rows) -> str:
        return self.names.army_text(_kinds(rows))

    def _owned(self, rows: Rows) -> str:
        return listed([self.names.army_text({kind: count}, power) for power, kind, count in rows])

    def take(self, event: Event, after: Position) -> None:
        if "secret_of" in event.data or "flag" in event.data:
            return
        self.phase = event.phase if event.phase in _HEADINGS else self.phase
        if event.kind == "phase" and event.phase in _HEADINGS:
            if event.phase != "research":
                self.open()
        elif event.phase not in _HEADINGS and event.kind not in ("note", "turn_end"):
            if event.kind in ("move", "lost", "control"):
                self._comment(event.text)
        elif event.space in self.battles or event.kind == "battle":
            self._in_battle(event)
        elif event.kind == "move":
            self._move(event)
        elif event.kind == "money":
            self._money(event, after)
        else:
            self._other(event, after)

    def _comment(self, text: str) -> None:
        self.open().append(f"COMMENT: {' '.join(text.split())[:1_900]}")

    def _other(self, event: Event, after: Position) -> None:
        name, data, space = self.names.player_name, event.data, space_name(event.space)
        match event.kind:
            case "note":
                self._comment(event.text)
            case "war" if event.power in self.rules.powers and data["target"] in self.rules.powers:
                pair = f"{name(event.power)} and {name(data['target'])}"
                self.open(heading="Politics").append(
                    f"Changing Relationship for {pair} from Neutrality to War"
                )
            case "technology":
                self.open().append(
                    f"{name(event.power)} activating {self.names.technology_name(data['technology'])}"
                )
            case "placed" if self.phase == "mobilize" and self._is_played_now(event.power):
                self.open(event.power).append(f"{self._army(data['units'])} placed in {space}")
            case "control" if self.phase in ("combat_move", "noncombat_move") and data["previous"]:
                self.sections[-1][1].append(
                    f"  {name(event.power)} take {space} from {name(data['previous'])}"
                )
            case "control" if self.phase == "combat" and data["previous"]:
                lines, taking = (
                    self.sections[-1][1],
                    f" win, taking {space} from {name(data['previous'])} with ",
                )
                if verdicts := [index for index, line in enumerate(lines) if " win with " in line]:
                    lines[verdicts[-1]] = lines[verdicts[-1]].replace(" win with ", taking)
            case "lost" if self.phase == "noncombat_move" and event.power == self.mover:
                verb = "was" if _kinds(data["units"]).total() == 1 else "were"
                self.open().append(
                    f"{self._army(data['units'])} could not land in {space} and {verb} removed"
                )
            case "repaired" if self.phase == "purchase" and "points" in data:
                kind = self.names.unit_name(data["units"][0][1])
                self.open().append(
                    f"{name(event.power)} repair damage of {data['points']}x {kind} in {space}"
                )
            case "turn_end":
                self._close(after)

    def _close(self, after: Position) -> None:
        if self.upgrades:
            self.phase = "mobilize"
            self.open().extend(f"1 {UPGRADE} placed in {space}" for space in self.upgrades)
        self.phase = "income"
        for economy in (each.name for each in self.rules.owners[self.mover].economies):
            who, cash = self.names.player_name(economy), after.treasury[economy]
            self.open(economy).append(
                f"{who} collect {max(0, self.income[economy])} PUs; end with {cash} PUs"
            )

    def _money(self, event: Event, after: Position) -> None:
        economy, amount, reason = (event.data[key] for key in ("economy", "amount", "reason"))
        who = self.names.player_name(economy)
        if self.phase == "income":
            self.income[economy] += amount
        elif reason == "research":
            self.open().append(f"{who} spend {-amount} on tech rolls")
        elif reason == "purchase" and self.phase == "purchase":
            left = f"Remaining resources: {after.treasury[economy]} PUs;"
            if "units" in event.data:
                self.open(economy).append(f"{who} buy {self._army(event.data['units'])}; {left}")
            elif event.rule and event.rule == self.rules.data.index.keys.get("purchase.upgrade"):
                self.open(economy).append(f"{who} buy 1 {UPGRADE}; {left}")
                self.upgrades.append(event.space)

    def _move(self, event: Event) -> None:
        data = event.data
        source, *via, target = map(space_name, data["route"] if len(data["route"]) > 1 else data["route"] * 2)
        units, manner = self._army([*data["units"], *data.get("cargo", ())]), data["manner"]
        mover = data["units"][0][0] if len(_by_power(data["units"])) == 1 else ""
        if manner == "retreat" and data["route"][0] in self.battles:
            self.battles[data["route"][0]][0].append(f"{self._owned(data['units'])} retreated to {target}")
        elif manner == "scramble" and self.phase == "combat":
            count, who = _kinds(data["units"]).total(), self.names.player_name(event.power)
            self.open().append(
                f"{who} scrambles {count} units out of {source} to defend against the attack in {target}"
            )
        elif manner == "stranded":
            self.open().append(f"{self._owned(data['units'])} forced to land in {target}")
        elif manner == "airdrop" and self.phase == "combat_move":
            self.open(heading="Airborne Attack Move").append(f"{units} moved from {source} to {target}")
        elif manner in _PLAIN_MOVES and self.phase.endswith("move") and self._is_played_now(mover):
            way = (f" via {'; '.join(via)}" if via else "") + " on a raid" * (manner == "raid")
            self.open(mover).append(f"{units} moved from {source} to {target}{way}")
        else:
            self._comment(event.text)

    def _is_played_now(self, power: str) -> bool:
        return power in self.rules.powers and self.mover in (power, self.rules.owners[power].played_by)

    def _in_battle(self, event: Event) -> None:
        name, data, space = self.names.player_name, event.data, space_name(event.space)
        if event.kind == "battle":
            sides = [
                "; ".join(
                    f"{name(p)} {verb} with {self.names.army_text(units)}"
                    for p, units in _by_power(rows).items()
                )
                for verb, rows in (("attack", data["attackers"]), ("defend", data["defenders"]))
            ]
            self.battles[event.space] = [side for side in sides if side and data["battle"] != "raid"], []
            return
        lines, losses = self.battles[event.space]
        match event.kind:
            case "lost":
                losses += data["units"]
            case "damaged" if "damage" in data:
                kind = self.names.unit_name(data["units"][0][1])
                lines.append(f"Bombing raid in {space} causes: {data['damage']} damage to unit: {kind}")
            case "damaged":
                lines.append(f"Units damaged: {self._owned(data['units'])}")
            case "money" if data["reason"] == "raid":
                lines.append(f"Bombing raid in {space} costs: {-data['amount']} PUs.")
            case "submerged":
                lines.append(f"{self._owned(data['units'])} submerged")
            case "withdrawn" if "units" in data:
                lines.append(f"{self._owned(data['units'])} retreated")
            case "move":
                self._move(event)
            case "battle_end":
                self._end_battle(event)

    def _end_battle(self, event: Event) -> None:
        name, data = self.names.player_name, event.data
        lines, losses = self.battles.pop(event.space)
        raid = data["battle"] == "raid"
        winners = data["attackers"] if data["outcome"] == "attacker" else data["defenders"]
        if data["outcome"] != "draw" and winners and not raid:
            lines.append(f"{name(winners[0][0])} win with {self._army(winners)} remaining")
        elif not raid:
            lines.append("Neither side wins")
        lines += [
            f"Casualties for {name(p)}: {self.names.army_text(units)}"
            for p, units in _by_power(losses).items()
        ]
        title = f"{'Strategic bombing raid' if raid else 'Battle'} in {space_name(event.space)}"
        written = [title, *(_INDENT + line for line in lines)]
        self.open().extend(written if self.phase == "combat" else (f"COMMENT: {line}" for line in written))
