"""Reading TripleA's turn summaries and history logs."""

import re
from collections import Counter
from collections.abc import Callable
from typing import Any, TypeVar

from sandbox.engine.ruleset import Ruleset
from sandbox.formats.triplea import turns as told
from sandbox.formats.triplea.dialect import UPGRADE, dialect_of
from sandbox.formats.triplea.lines import HEADING, HEADINGS, lines_of
from sandbox.formats.triplea.turns import PHASES, Forces, Fought, Line, Summary, Turn, Units
from sandbox.model import edits
from sandbox.model.errors import BadInput
from sandbox.model.orders import Note, Ruling, army_from
from sandbox.model.units import MAX_UNITS_IN_ORDER

_LONGEST_LINE = 2_000
_N = r"([0-9]{1,6})"
_ITEM = re.compile(rf"{_N} (\w+)(?: owned by (?:the )?(\w+))?", re.IGNORECASE)
_NO_NEWS = re.compile(
    "|".join(
        (
            r"TripleA .*Summary|Game History|Round Complete|Initializing |Cleaning up ",
            r"Turning o\w+ Edit Mode",
            r"Trigger|Objective |Some Units in |Some non-combat units|Units Change Ownership|Giving back ",
            r"Total Cost from |Rolling for Convoy |Bombing raid (costs|in .* damage total)",
            r"Air Battle is over|\w+ (buy|repair) nothing|\w+ undo move",
            r"Moving scrambled unit|Rolls to resolve tech|This was a kamikaze move|No more available tech",
            r"(\w+ )?(AA|rocket) (fire|roll)|.*: \d+/\d+ hits|\d+ units? repaired|Changing tech tokens",
            r"\w+ (builds|captures|converts|creates|destroys|discover|rolls?|removing) ",
            r"\w+ (attacks with|launches|takes Political Action|spends? .* on \w+ Action|\w+ on action)",
            r"\w+ (scrambles to create|has no targets|does not|loses \d+ production|is now being played)",
            r".* (were produced but were not placed|could not land and were killed|grounded)$",
        )
    ),
    re.IGNORECASE,
)
_TAIL = re.compile(r"(?i)(Combat Hit Differential|Territory|Production/PUs) Summary|Dice Statistics")

D = TypeVar("D", bound=told.Deed)
Handler = Callable[..., None]
_FORMS: list[tuple[re.Pattern[str], Handler]] = []


def _reads(pattern: str) -> Callable[[Handler], Handler]:
    """The method gets the groups of a line that has this form. The first form that fits wins."""

    def register(handler: Handler) -> Handler:
        _FORMS.append((re.compile(pattern, re.IGNORECASE), handler))
        return handler

    return register


def is_summary(text: str) -> bool:
    return bool(
        re.search(rf"(?im)(?:^|TripleA .{{0,200}}|Round: \d+)[\s>]{{0,200}}{HEADING}\w", text[:20_000])
    )


def parse_summary(text: str, rules: Ruleset) -> Summary:
    """As much as can be read. A battle that the text breaks off in is left out."""
    reader, unreadable = _Reader(rules), None
    for line in lines_of(text):
        try:
            reader.take(line)
        except BadInput as error:
            unreadable = line, str(error)
            break
    if (fight := reader.fight) and not fight.finished:
        reader.turns[-1].deeds.remove(fight)
        unreadable = unreadable or (fight.line, "The text ends before this battle does.")
    return Summary(reader.turns, reader.passed_over, unreadable)


class _Reader:
    def __init__(self, rules: Ruleset) -> None:
        self.rules, self.names = rules, dialect_of(rules)
        self.turns: list[Turn] = []
        self.passed_over: list[Line] = []
        self.line = Line(0, "")
        self.round: int | None = None
        self.heading = self.player = self.phase = ""
        """All empty outside a turn."""
        self.in_tail = False
        self.fight: Fought | None = None
        self.move: told.Moved | None = None
        self.bids: list[told.Deed] = []

    def take(self, line: Line) -> None:
        self.line, text = line, re.sub(r"(?i)^EDIT: ?", "", line.text)
        if len(text) > _LONGEST_LINE:
            text = text[:80] + "\n"
        if found := re.fullmatch(rf"(?i)Round ?: ?{_N}", text):
            self.round = int(found[1])
        elif found := re.fullmatch(rf"(?i){HEADING}(\w+)", text):
            self._begin(found[1].casefold(), found[2])
        elif _TAIL.match(text):
            self.in_tail, self.player = True, ""
        elif self.player and (form := next(((m, h) for p, h in _FORMS if (m := p.fullmatch(text))), None)):
            form[1](self, *form[0].groups())
        elif _NO_NEWS.match(text) or (self.in_tail and ":" in text):
            pass
        elif self.player and self.phase != "income":
            raise BadInput("This is not a line that TripleA is known to write.")
        else:
            self.passed_over.append(line)

    def _begin(self, heading: str, player: str) -> None:
        power, phase = self.names.power(player), HEADINGS.get(heading, "")
        self.fight, self.move, self.in_tail = None, None, False
        self.heading, self.player = heading, player if power in self.rules.powers else ""
        if phase == "bid" or not self.player:
            self.phase = phase
            return
        mover = self.rules.owners[power].played_by or power
        last = self.turns[-1] if self.turns else None
        if not last or (last.power, last.round) != (mover, self.round):
            last = Turn(self.line, self.round, mover, "research", self.bids)
            self.turns.append(last)
            self.bids = []
        self.phase = phase or last.reached
        last.reached = max(last.reached, self.phase, key=PHASES.index)

    @property
    def power(self) -> str:
        return self.names.power(self.player)

    def _add(self, kind: type[D], *details: Any, phase: str = "") -> D:
        deed = kind(self.line, self.power, phase or self.phase, *details)
        (self.bids if self.phase == "bid" else self.turns[-1].deeds).append(deed)
        return deed

    def _rule(self, ruling: Ruling, phase: str = "") -> None:
        self._add(told.Ruled, ruling, phase=phase)

    def _forces(self, text: str, power: str = "") -> Forces:
        forces: Forces = Counter()
        for part in () if text.casefold() in ("", "no units") else re.split(r"(?i),? and |, ?", text):
            if not (item := _ITEM.fullmatch(part)):
                raise BadInput(f"{part[:40]!r} is not a number of units, such as '2 infantry'.")
            owner = self.names.power(item[3]) if item[3] else power or self.power
            forces[owner, self.names.kind(item[2])] += int(item[1])
        if forces.total() > MAX_UNITS_IN_ORDER:
            raise BadInput(f"That is more than the {MAX_UNITS_IN_ORDER:,} units that one order may name.")
        return +forces

    def _units(self, text: str) -> Units:
        units: Units = Counter()
        for (_, kind), count in self._forces(text).items():
            units[kind] += count
        if not units:
            raise BadInput("It names no units.")
        return units

    def _treasury(self, player: str) -> str:
        if not (economy := self.names.economy(player)):
            raise BadInput(f"{player} has no treasury.")
        return economy

    def _require(self, *phases: str) -> None:
        if self.phase not in phases:
            raise BadInput(f"This does not belong under {self.heading.title()}.")

    # Remarks and edits

    @_reads(r"COMMENT: ?(.*)")
    def _comment(self, text: str) -> None:
        self._rule(Note(text))

    @_reads(r"(Adding|Removing) units owned by (\w+) (?:to|from) (.+?): (.+)")
    def _edit_units(self, verb: str, player: str, space: str, units: str) -> None:
        edit = edits.AddUnits if verb.casefold() == "adding" else edits.RemoveUnits
        self._rule(edit(army_from(self._units(units)), self.names.space(space), self.names.power(player)))

    @_reads(r"Changing ownership of (.+) from \w+ to (\w+)")
    def _edit_owner(self, space: str, player: str) -> None:
        self._rule(edits.SetOwner(self.names.space(space), self.names.power(player)))

    @_reads(rf"Changing PUs for (\w+) from -?\d+ to {_N}")
    def _edit_cash(self, player: str, amount: str) -> None:
        self._rule(edits.SetTreasury(self._treasury(player), int(amount)))

    @_reads(r"(Adding|Removing) Technology (.+) for (\w+)")
    def _edit_technology(self, verb: str, name: str, player: str) -> None:
        known = verb.casefold() == "adding"
        self._rule(edits.SetTechnology(self.names.power(player), self.names.technology(name), known))

    @_reads(r"Changing unit \w+ damage for these (\w+) owned units to: (.+?\d)(?: in (.+))?")
    def _edit_damage(self, player: str, units: str, space: str | None) -> None:
        amounts = [(self.names.kind(kind), int(n)) for kind, n in re.findall(rf"(\w+) = {_N}", units)]
        self._add(told.Damaged, self.names.power(player), amounts, self.names.space(space) if space else "")

    @_reads(r"Editing Political Relationship for (\w+) and (\w+) from \w+ to (\w+)")
    def _edit_politics(self, one: str, other: str, relation: str) -> None:
        powers = self.names.power(one), self.names.power(other)
        war = relation.casefold() == "war"
        if relation.casefold() != "allied" and all(power in self.rules.powers for power in powers):
            self._rule(edits.SetWar(*powers, war))

    # Before the moves

    @_reads(r".*Changing Relationship for (\w+) and (\w+) from \w+ to War")
    def _war(self, one: str, other: str) -> None:
        powers = self.names.power(one), self.names.power(other)
        if all(power in self.rules.powers for power in powers):
            late = self.turns and PHASES.index(self.turns[-1].reached) > PHASES.index("combat_move")
            self._add(told.WentToWar, *powers, phase="income" if late else "combat_move")

    @_reads(rf"(\w+) spend {_N} on tech rolls")
    def _research(self, player: str, amount: str) -> None:
        self._add(told.Paid, self._treasury(player), int(amount))

    @_reads(r"(\w+) activating (.+)")
    def _technology(self, player: str, names: str) -> None:
        for name in re.split(r", | and ", names):
            self._rule(edits.SetTechnology(self.names.power(player), self.names.technology(name), True))

    @_reads(rf"(\w+) retains {_N} PUs not spent in bid phase")
    def _banked(self, player: str, amount: str) -> None:
        self._add(told.Paid, self._treasury(player), -int(amount))

    @_reads(r"(\w+) buy (\d[^;]*?) ?(?:;.*)?")
    def _buy(self, player: str, units: str) -> None:
        self._require("bid", "purchase")
        plain = re.sub(rf"(?i)\d+ {UPGRADE}s?", "0 infantry", units)
        if self.phase != "bid" and self._forces(plain):
            self._add(told.Bought, self._treasury(player), self._units(plain))

    @_reads(r"(\w+) repair damage of ([^;]+?)(?: in ([^;]+))?(?:;.*)?")
    def _repair(self, player: str, repairs: str, space: str | None) -> None:
        self._require("purchase")
        for part in repairs.split(", "):
            if not (repair := re.fullmatch(rf"(?i){_N}x (\w+)(?: owned by .*)?", part)):
                raise BadInput(f"{part[:40]!r} is not a repair, such as '2x factory'.")
            kind, where = self.names.kind(repair[2]), self.names.space(space) if space else ""
            self._add(told.Repaired, self._treasury(player), kind, int(repair[1]), where)

    # Moves

    @_reads(r"(\d.*?) moved from (.+?) to (.+?)(?: via (.+?))?( on a raid)?")
    def _move(self, units: str, source: str, target: str, via: str | None, raid: str | None) -> None:
        self._require("combat_move", "noncombat_move")
        space = self.names.space
        stops = tuple(space(stop) for stop in via.split(";")) if via else ()
        manner = "raid" if raid else "airdrop" if self.heading.startswith("airborne") else ""
        self.move = self._add(told.Moved, self._units(units), space(source), space(target), stops, manner)

    @_reads(r"\w+ takes? (.+) from \w+")
    def _take(self, name: str) -> None:
        if (space := self.names.space(name)) in self.rules.board.seas:
            return
        if self.move:
            self.move.taken.append(space)
        self._add(told.Took, space, phase="noncombat_move")

    @_reads(r"(\d.*?) could not land in (.+) and w\w+ removed")
    def _crash(self, units: str, space: str) -> None:
        army = army_from(self._units(units))
        self._rule(edits.RemoveUnits(army, self.names.space(space), self.power), "noncombat_move")

    # Battles

    @_reads(rf"\w+ scrambles {_N} units? out of (.+) to defend against the attack in (.+)")
    def _scramble(self, count: str, source: str, zone: str) -> None:
        self._require("combat")
        self._add(told.Scrambled, int(count), self.names.space(source), self.names.space(zone))

    @_reads(r"(Battle|Air Battle|Strategic bombing raid) in (.+)")
    def _battle(self, kind: str, name: str) -> None:
        self._require("combat")
        space, raid = self.names.space(name), kind.casefold() != "battle"
        earlier = (d for d in self.turns[-1].deeds if isinstance(d, Fought) and d.raid and d.space == space)
        self.fight = (next(earlier, None) if raid else None) or self._add(Fought, space, raid)

    @property
    def _fight(self) -> Fought:
        if not self.fight:
            raise BadInput("This belongs to a battle, and none has begun.")
        return self.fight

    @_reads(r"(\w+ (?:attack|defend) with .*)")
    def _sides(self, text: str) -> None:
        for part in text.split(";"):
            if side := re.fullmatch(r"(?i) ?(\w+) (attack|defend) with ?(.*?) ?", part):
                forces = self._fight.attackers if side[2].casefold() == "attack" else self._fight.defenders
                forces += self._forces(side[3], self.names.power(side[1]))

    @_reads(r"(\d.*?) lost(?: in .+)?")
    def _lost(self, units: str) -> None:
        self._fight.lost_in_rounds += self._forces(units)

    @_reads(r"(\d.*?) killed by \w+")
    def _shot_down(self, units: str) -> None:
        self._fight.lost_in_rounds += self._forces(units)
        self._fight.finished = self._fight.finished or self._fight.raid

    @_reads(r"Casualties for (\w+): ?(.*)")
    def _casualties(self, player: str, units: str) -> None:
        self._fight.casualties += self._forces(units, self.names.power(player))
        self._fight.finished = True

    @_reads(r"Units damaged: (.+)")
    def _damaged(self, units: str) -> None:
        self._fight.damaged += self._forces(units)

    @_reads(r"(\d.*?) submerged")
    def _submerged(self, units: str) -> None:
        self._fight.submerged += self._forces(units)

    @_reads(r"(\d.*? |)retreated(?: to (.+))?")
    def _retreated(self, units: str, space: str | None) -> None:
        refuge = self.names.space(space) if space else self._fight.space
        self._fight.retreats.append((self._forces(units.strip()), refuge))

    @_reads(r"(?:(\w+) win|\w+ and \w+ reach a stalemate|Neither side wins|\. Battle score).*")
    def _verdict(self, winner: str | None) -> None:
        self._fight.winner, self._fight.finished = self.names.power(winner) if winner else "", True

    @_reads(rf"Bombing raid in .+ (?:costs|causes): {_N} (?:PUs?\.?|damage to unit: (\w+))")
    def _bombed(self, damage: str, kind: str | None) -> None:
        self._fight.bombed[self.names.kind(kind) if kind else ""] += int(damage)
        self._fight.finished = True

    @_reads(rf"Rocket attack in (.+?) (?:costs: |does ){_N}(?: damage to (\w+))?.*")
    def _rocket(self, space: str, damage: str, kind: str | None) -> None:
        strike = self._add(Fought, self.names.space(space), True, phase="combat")
        strike.bombed[self.names.kind(kind) if kind else ""] += int(damage)

    @_reads(r"(\d.*?) forced to land in (.+)")
    def _stranded(self, units: str, space: str) -> None:
        self._add(told.Landed, self._forces(units).total(), self.names.space(space))

    # The end of the turn

    @_reads(r"(\d.*?) placed in (.+)")
    def _place(self, units: str, name: str) -> None:
        self._require("bid", "mobilize")
        space, plain = self.names.space(name), re.sub(rf"(?i)\d+ {UPGRADE}s?", "0 infantry", units)
        if plain != units:
            self._add(told.Upgraded, space, phase="purchase")
        if self.phase == "bid":
            self._rule(edits.AddUnits(army_from(self._units(plain)), space, self.power))
        elif self._forces(plain):
            self._add(told.Placed, self._units(plain), space)

    @_reads(rf".*; end with {_N} PUs?(?: total)?")
    def _cash(self, amount: str) -> None:
        if self.phase == "income":
            economy, deeds = self._treasury(self.player), self.turns[-1].deeds
            deeds[:] = [d for d in deeds if not (isinstance(d, told.Counted) and d.economy == economy)]
            self._add(told.Counted, economy, int(amount))
