"""The orders that users give. Each is one step for undo, and returns what happened."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from sandbox.engine.runner import Moment
from sandbox.formats.notation import ArmyLike, faces, several, whole_number
from sandbox.game.cursor import Cursor
from sandbox.game.draft import before_dice
from sandbox.game.log import Log
from sandbox.game.resolving import assume_result
from sandbox.model.errors import BadInput, IllegalOrder
from sandbox.model.orders import (
    Airdrop,
    Answer,
    AskPassage,
    Buy,
    DeclareWar,
    Ferry,
    LoadDice,
    Move,
    Note,
    Order,
    Place,
    Raid,
    Repair,
    Research,
    Rocket,
    Share,
    StandingOrders,
    Upgrade,
)
from sandbox.model.position import Position
from sandbox.rules.turns import DRAW_PHASE, PHASES

Via = str | Iterable[str] | None


class Commands(Cursor):
    def _give(self, order: Order) -> Log:
        draft = self._draft()
        draft.give(order)
        return self._commit(draft, order.name)

    # Moving on

    def answer(self, choice: Any = None, *, pause: bool = False) -> Log:
        """Answer the open question, by default with its default, and run on to the next.

        With `pause`, stop also as a battle opens and between its rounds, before the dice are rolled.
        """
        question, draft = self.pending, self._draft()
        draft.give(
            Answer(self._names.answer(question, choice) if question else None),
            before_dice() if pause else None,
        )
        return self._commit(draft, "answer")

    def end_phase(self, *, pause: bool = False) -> Log:
        """Give no more orders in this phase, and run on to the next question.

        Where the open question is not for orders, as in combat, take the defaults to the phase's end.
        """
        draft, stop = self._draft(), before_dice() if pause else None
        now = (self._position.turn, self.power, self.phase)
        while True:
            question = draft.position.pending
            if draft.give(None, stop) or (question and question.form == "orders"):
                break
            if (at := draft.position).result or (at.turn, at.power, at.phase) != now:
                break
        return self._commit(draft, "end_phase")

    def end_turn(self) -> Log:
        """Take the defaults for the rest of this turn."""
        draft, now = self._draft(), (self._position.turn, self.power)
        draft.give()
        while not (at := draft.position).result and (at.turn, at.power) == now and at.phase != DRAW_PHASE:
            draft.give()
        return self._commit(draft, "end_turn")

    def skip_to(self, phase: str) -> Log:
        """Take the defaults up to a later phase of this turn."""
        phase, draft = self._phase_named(phase), self._draft()
        drawing = self.phase == DRAW_PHASE
        turn = max(self._position.turn + drawing, 1)
        if self.phase == phase and self._position.turn:
            return Log()
        ahead = (
            drawing
            or not self._position.turn
            or any(frame.step == f"phase:{phase}" for frame in self._position.stack)
        )
        while ahead and draft.position.turn <= turn and not draft.position.result:
            moments = draft.preview()
            inside = [
                i for i, m in enumerate(moments) if (m.position.turn, m.position.phase) == (turn, phase)
            ]
            if inside:
                # A phase with nothing to ask would be run right through, so wait at its start.
                draft.extend(moments if inside[-1] == len(moments) - 1 else moments[: inside[0] + 1])
                return self._commit(draft, "skip_to")
            draft.extend(moments)
        for event in self._events_between(None, draft.at[0]):
            if event.kind == "skipped" and (event.turn, event.data["skipped"]) == (turn, phase):
                raise IllegalOrder(event.text, event.rule, self._rules.data.index.rules[event.rule].summary)
        raise self._state().refuse(
            PHASES, f"{self.power} is past the {phase} phase. Use end_turn() or undo()."
        )

    def fight(self) -> Log:
        """Take the defaults to the end of the battle in hand, or else of the next. The one after waits.

        Where battles advance together, the others are fought for as many rounds as that takes.
        """
        phases = ("bombing",) if self.phase == "bombing" else ("combat_move", "combat")
        if self.phase not in phases:
            raise self._state().refuse(PHASES, f"There are no battles in the {self.phase} phase.")
        draft, turn, pause = self._draft(), self._position.turn, before_dice()
        ours = self._position.battle

        def is_over(at: Position) -> bool:
            going = {(battle.space, battle.kind) for battle in (at.battle, *at.set_aside) if battle}
            return ours is not None and (ours.space, ours.kind) not in going

        def next_goes_on(moment: Moment) -> bool:
            nonlocal ours
            kinds = {event.kind for event in moment.events}
            opens = "battle" in kinds and pause(moment)
            ours = ours or (moment.position.battle if opens else None)
            return is_over(moment.position) and (opens or "battle_round" in kinds)

        while not draft.give(None, next_goes_on):
            at = draft.position
            between = is_over(at) and (not at.battle or at.battle.round)
            if at.result or at.turn != turn or at.phase not in ("combat_move", "combat") or between:
                break
        return self._commit(draft, "fight")

    def resolve(
        self,
        space: str,
        survivors: ArmyLike | None = None,
        *,
        defenders: ArmyLike | None = None,
        percentile: float | None = None,
    ) -> Log:
        """Assume a battle's result instead of rolling it. This ends the combat move, if it is still open.

        `survivors` are the attackers left, `defenders` the defenders. With both, the attacker retreats.
        Or give a `percentile` of the attacker's luck: 50 is the middling result, 10 a bad day.
        """
        if (percentile is None) == (survivors is None and defenders is None):
            raise BadInput("Give either survivors= (with defenders=, if any are left) or percentile=.")
        if percentile is not None and not (isinstance(percentile, int | float) and 0 <= percentile <= 100):
            raise BadInput(f"A percentile runs from 0 to 100, not {percentile!r}.")
        left = [self._names.army(side or "", may_be_empty=True) for side in (survivors, defenders)]
        draft = self._draft()
        assume_result(draft, self._names.spaces.find(space), left[0], left[1], percentile)
        return self._commit(draft, "resolve")

    # Orders

    def research(
        self, technology: str | None = None, dice: int = 1, *, shares: Mapping[str, int] | None = None
    ) -> Log:
        """Buy research dice and roll them. Name a technology, or an area, where the variant aims at one.

        With areas, `dice=0` only moves the tokens already held.
        """
        if not isinstance(shares or {}, Mapping):
            raise BadInput(f"Shares are IPCs by treasury, as in {{'UK Pacific': 5}}, not {shares!r}.")
        paid = {
            self._names.economies.find(e): whole_number(n, f"The share of {e}")
            for e, n in (shares or {}).items()
        }
        if any(each.area for each in self._rules.settings.technologies.values()):
            area = self._names.areas.find(technology) if technology else ""
            return self._give(Research(whole_number(dice, "The number of dice", 0, 10_000), "", paid, area))
        tech = self._names.technologies.find(technology) if technology else ""
        return self._give(Research(whole_number(dice, "The number of dice", 1, 10_000), tech, paid))

    def buy(self, units: ArmyLike, *, economy: str | None = None) -> Log:
        """Buy units, on top of any already bought this turn. `economy` names the treasury that pays."""
        return self._give(
            Buy(self._names.army(units), self._names.economies.find(economy) if economy else "")
        )

    def move(self, units: ArmyLike, source: str, target: str, via: Via = None, *, aboard: str = "") -> Log:
        """Move units by the shortest legal route, or through the spaces in `via`.

        Land units sent into a sea zone board a transport there, and sent out of one they go ashore.
        `aboard` picks the transport by what would stand in its brackets, such as "empty" or "UK".
        """
        return self._give(self._move_order(units, source, target, via, aboard))

    def _move_order(
        self, units: ArmyLike, source: str, target: str, via: Via = None, aboard: str = ""
    ) -> Move:
        names = self._names
        return Move(
            names.army(units),
            names.spaces.find(source),
            names.spaces.find(target),
            names.route(via),
            names.notes(aboard),
        )

    def land(
        self,
        units: ArmyLike | Mapping[str, ArmyLike],
        source: str,
        target: str | None = None,
        *,
        zone: str | None = None,
    ) -> Log:
        """Ship land units in one order: find transports, load, sail and land. In the combat move, an assault.

        For troops from several places: `land({"Japan": "1 tank", "Wake": "1 inf"}, "Hawaii")`.
        """
        return self._give(self._ferry_order(units, source, target, zone))

    def _ferry_order(self, units: Any, source: str, target: str | None, zone: str | None = None) -> Ferry:
        if target is None and not isinstance(units, Mapping):
            raise BadInput("land() needs the units, where they are, and where they go.")
        find, troops = self._names.spaces.find, units.items() if target is None else [(source, units)]
        armies = tuple((find(space), self._names.army(army)) for space, army in troops)
        return Ferry(armies, find(source if target is None else target), find(zone) if zone else "")

    def raid(
        self, units: ArmyLike, source: str, target: str, via: Via = None, *, facility: str | None = None
    ) -> Log:
        """Send bombers, and escorts where the variant has them, against a territory's industry."""
        names, kind = self._names, self._names.kind(facility) if facility else ""
        return self._give(
            Raid(
                names.army(units),
                names.spaces.find(source),
                names.spaces.find(target),
                names.route(via),
                kind,
            )
        )

    def rocket(self, source: str, target: str, *, facility: str | None = None) -> Log:
        """Aim a rocket from one territory at another's industry."""
        find = self._names.spaces.find
        return self._give(Rocket(find(source), find(target), self._names.kind(facility) if facility else ""))

    def place(self, units: ArmyLike, space: str, *, factory: str | None = None) -> Log:
        """Place bought units, or spend a bid. `factory` says which complex builds them, if two could."""
        find = self._names.spaces.find
        return self._give(Place(self._names.army(units), find(space), find(factory) if factory else ""))

    # Orders that only some variants have

    def declare_war(self, *targets: str, by: str | None = None) -> Log:
        """Declare war on one or more powers, as the combat move opens."""
        if not targets:
            raise BadInput("Name the power to declare war on.")
        find = self._names.owners.find
        return self._give(DeclareWar(tuple(map(find, targets)), find(by) if by else ""))

    def ask_passage(self, passage: str) -> Log:
        """Ask whoever holds a canal or strait to let the mover's ships through this turn."""
        return self._give(AskPassage(self._names.passages.find(passage)))

    def share(self, host: str, guest: str, allowed: bool = True) -> Log:
        """Say whether `host` lets its ally `guest` use its territories and ships. At first it does."""
        find = self._names.powers.find
        return self._give(Share(find(host), find(guest), bool(allowed)))

    def repair(
        self, space: str, facility: str | None = None, amount: int | None = None, *, power: str | None = None
    ) -> Log:
        """Pay to remove damage: by default all of it, from every facility in the territory.

        Where ships are repaired for money, name their sea zone; `amount` counts them, and `power` says whose.
        """
        points = 0 if amount is None else whole_number(amount, "The damage to repair", 1)
        kind = self._names.kind(facility) if facility else ""
        owner = self._names.powers.find(power) if power else ""
        return self._give(Repair(self._names.spaces.find(space), kind, points, owner))

    def upgrade(self, space: str) -> Log:
        """Turn a minor complex into a major one."""
        return self._give(Upgrade(self._names.spaces.find(space)))

    def airdrop(self, units: ArmyLike, source: str, target: str) -> Log:
        """Fly paratroopers from an air base into an attack."""
        find = self._names.spaces.find
        return self._give(Airdrop(self._names.army(units), find(source), find(target)))

    # Dice and defaults

    def note(self, text: str) -> Log:
        """Write a remark into the log."""
        return self._give(Note(str(text)))

    def load_dice(self, dice: str | Sequence[int]) -> Log:
        """Fix the next dice to be rolled. Within a volley they go to the lowest value first."""
        return self._give(LoadDice(faces(dice)))

    def standing_orders(
        self,
        power: str,
        *,
        losses: Sequence[str] | str = (),
        keep_land_unit: bool = False,
        retreat_after: int = 0,
        retreat_at: int = 0,
        submerge: bool = False,
    ) -> Log:
        """Replace a power's default answers.

        `losses` lists the units to lose first; `keep_land_unit` saves one to take the territory with;
        the attacker retreats after round `retreat_after`, or when down to `retreat_at` units.
        """
        kinds = tuple(
            self._names.kind(name)
            for name in (losses.split(",") if isinstance(losses, str) else several(losses or ()))
        )
        limits = whole_number(retreat_after, "retreat_after"), whole_number(retreat_at, "retreat_at")
        return self._give(
            StandingOrders(
                self._names.powers.find(power), kinds, bool(keep_land_unit), *limits, bool(submerge)
            )
        )
