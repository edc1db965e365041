"""Playing the turns of a summary: the game runs as usual, and the summary answers what it asks."""

from collections import Counter
from functools import partial
from typing import Any, TypeVar

from sandbox.engine.state import State
from sandbox.formats.triplea import turns as told
from sandbox.formats.triplea.summary import parse_summary
from sandbox.formats.triplea.turns import PHASES, Deed, Fought, Line, Turn
from sandbox.game.draft import Draft
from sandbox.game.triplea import deeds, fighting
from sandbox.game.triplea.following import CannotFollow, Follower, remark_on
from sandbox.game.triplea.moving import play_move
from sandbox.game.triplea.report import Remark, Replay
from sandbox.model.errors import BadInput, IllegalOrder, SandboxError
from sandbox.model.orders import Answer
from sandbox.model.questions import Question
from sandbox.model.units import census
from sandbox.rules import mobilize
from sandbox.rules.combat.forces import DEFENDER, force
from sandbox.rules.combat.schedule import Fixture
from sandbox.rules.wording import army_text

D = TypeVar("D", bound=Deed)
_MOST_STEPS = 5_000
_ORDERS = (told.Bought, told.Moved, told.Placed, Fought)


def replay(draft: Draft, text: str, *, strict: bool = False, run_on: bool = True) -> Replay:
    """Without `run_on`, the draft rests at the end of the last turn and not at the start of the next."""
    summary = parse_summary(text, draft.rules)
    if not summary.turns and not summary.unreadable:
        raise BadInput(
            "There is no turn in that text. A summary has headings such as 'Combat Move - Germans'."
        )
    follower = Follower(draft, strict=strict)
    report = Replay(flags=follower.flags, passed_over=[line.number for line in summary.passed_over])
    try:
        for turn in summary.turns:
            last = turn is summary.turns[-1]
            whole = not last or turn.reached == "income"
            if _TurnReplay(follower, turn, whole).play():
                report.turns += 1
                if run_on or not last:
                    draft.give()
    except CannotFollow as stop:
        report.stopped = stop.remark
    if summary.unreadable and not report.stopped:
        report.stopped = Remark.on(*summary.unreadable)
    at = draft.position
    where = f"Now: round {at.round}, {at.power}, {at.phase.replace('_', ' ')} phase."
    report.standing = repr(at.result) if at.result else where
    return report


class _TurnReplay:
    def __init__(self, follower: Follower, turn: Turn, whole: bool) -> None:
        self.follower, self.draft, self.turn, self.whole = follower, follower.draft, turn, whole
        # War is declared before anything moves, wherever the map has its politics.
        self.left = sorted(
            turn.deeds, key=lambda d: (PHASES.index(d.phase), not isinstance(d, told.WentToWar))
        )
        self.line = turn.line
        """The one in hand, which takes the blame."""
        self.moves = [deed for deed in turn.deeds if isinstance(deed, told.Moved)]

    def play(self) -> bool:
        """Returns whether the turn has ended."""
        try:
            self._reach_the_turn()
            for _ in range(_MOST_STEPS):
                if self.draft.position.result:
                    return False
                if any(event.kind == "turn_end" for event in self.draft.at[0].events):
                    self._play_due(len(PHASES))
                    return True
                if not self._step():
                    return False
            raise IllegalOrder("The turn does not come to an end.")
        except CannotFollow as stop:
            self.follower.flags[:] = [flag for flag in self.follower.flags if flag != stop.remark]
            raise
        except SandboxError as error:
            raise CannotFollow(remark_on(self.line, error)) from None

    def _reach_the_turn(self) -> None:
        draft, turn = self.draft, self.turn
        ended = any(event.kind == "turn_end" for event in draft.at[0].events)
        while not (at := draft.position).result and (ended or not at.turn or at.phase == "draw"):
            ended = False
            draft.give()
        if at.result:
            raise IllegalOrder(f"The game is over. {at.result!r}")
        if (turn.power, turn.round or at.round) != (at.power, at.round):
            theirs = f"{turn.power} in round {turn.round}" if turn.round else turn.power
            raise IllegalOrder(
                f"This is the turn of {theirs}, but the game is at {at.power} in round {at.round}. "
                "Go to that turn, or set it with the editor."
            )
        if past := [d for d in self.left if isinstance(d, _ORDERS) and PHASES.index(d.phase) < self._rank]:
            self.line = past[0].line
            phase = past[0].phase.replace("_", " ")
            raise IllegalOrder(f"The game is past the {phase} phase. Go back to the start of the turn.")

    @property
    def _rank(self) -> int:
        """How far the turn is. A phase that TripleA lacks counts as the last one before it."""
        steps = self.draft.rules.sequences["turn"]
        now = f"phase:{self.draft.position.phase}"
        so_far = steps[: steps.index(now) + 1] if now in steps else ()
        return max((i for i, phase in enumerate(PHASES) if f"phase:{phase}" in so_far), default=0)

    @property
    def _takes_orders(self) -> bool:
        question = self.draft.position.pending
        return question is not None and question.form == "orders"

    def _all(self, kind: type[D]) -> list[D]:
        return [deed for deed in self.left if isinstance(deed, kind)]

    def _step(self) -> bool:
        """Returns False where a summary of part of a turn has no more to say."""
        position = self.draft.position
        question, battle = position.pending, position.battle
        opened = bool(battle and battle.attackers_at_start and not battle.assumed)
        if opened and self._settle():
            return True
        if self._takes_orders and not battle:
            self._play_due(self._rank)
            if not self._takes_orders or self.draft.position.phase != position.phase:
                return True
        reached = PHASES.index(self.turn.reached)
        to_come = any(PHASES.index(d.phase) <= reached for d in self.left if isinstance(d, _ORDERS))
        if not self.whole and not to_come and self._rank >= reached and (question or opened):
            return False
        if opened:
            self._settle_untold()
        elif self._takes_orders:
            self._end_phase()
        else:
            self._answer(question)
        return True

    def _play_due(self, rank: int) -> None:
        """All that belongs to this phase, and all that earlier phases left."""

        commanded = self.follower.state.commanded

        def is_due(deed: Deed) -> bool:
            own = deed.power in commanded and not isinstance(deed, Fought)
            return PHASES.index(deed.phase) < rank + own

        # An order can raise a question, which has to be answered before the next.
        while (self._takes_orders or rank == len(PHASES)) and (deed := next(filter(is_due, self.left), None)):
            self.left.remove(deed)
            self.line = deed.line
            if isinstance(deed, told.Moved):
                play_move(self.follower, deed, self.left)
            elif isinstance(deed, Fought):
                self._fought_by_decree(deed)
            else:
                deeds.play(deed, self.follower)

    def _flag(self, state: State, line: Line, reason: str, rule: str = "") -> None:
        self.follower.flag(state, Remark.on(line, reason, rule))

    def _end_phase(self) -> None:
        state = self.follower.state
        if state.phase == "mobilize" and (units := mobilize.waiting(state)):
            # Ending the phase would place them, and the summary does not.
            state.log("note", f"The summary does not place {army_text(state.rules, units)}.")
            mobilize.give_up_unplaced(state)
            if state.position.purchases:
                state.drop_until("mobilize.finish")
                state.close_orders()
            self.follower.commit(state)
            if not (question := self.draft.position.pending) or question.kind != "mobilize":
                return
        try:
            self.follower.give(Answer())
        except IllegalOrder as refusal:
            culprits = [
                m.line for m in self.moves if m.phase == state.phase and f" {m.target}" in refusal.reason
            ]
            self.follower.force(culprits[-1] if culprits else self.line, refusal, State.close_orders)

    # Battles

    def _settle(self) -> bool:
        state = self.follower.state
        battle = state.position.battle
        assert battle is not None
        raid = battle.kind not in ("land", "sea")
        fight = next((f for f in self._all(Fought) if (f.space, f.raid) == (battle.space, raid)), None)
        if fight:
            self.left.remove(fight)
            self.line = fight.line
            fighting.settle(state, fight, partial(self._flag, state, fight.line))
            self.follower.commit(state)
        return bool(fight)

    def _settle_untold(self) -> None:
        state = self.follower.state
        battle = state.position.battle
        assert battle is not None
        self.line = next((move.line for move in self.moves if move.target == battle.space), self.line)
        if force(state, DEFENDER):
            reason = f"These rules have a battle in {battle.space}, and the summary has none."
            if battle.kind == "land":
                raise IllegalOrder(reason)
            self._flag(state, self.line, reason)
        quiet = Fought(self.line, state.power, "combat", battle.space, battle.kind not in ("land", "sea"))
        fighting.settle(state, quiet, partial(self._flag, state, self.line))
        self.follower.commit(state)

    def _fought_by_decree(self, fight: Fought) -> None:
        state = self.follower.state
        if not fight.raid and (fight.losses or fight.retreats):
            self._flag(
                state, fight.line, f"These rules have no battle in {fight.space}. Its losses are taken."
            )
        fighting.apply_result(state, fight, partial(self._flag, state, fight.line))
        self.follower.commit(state)

    # Questions

    def _answer(self, question: Question | None) -> None:
        try:
            self.follower.give(Answer(self._choice(question) if question else None))
        except IllegalOrder:
            self.follower.give(Answer())

    def _choice(self, question: Question) -> Any:
        """What the summary implies, or None for the default."""
        options = question.limits.get("options", ())
        fights = self._all(Fought)
        if question.kind == "battle":
            labels = (Fixture("raid" if fight.raid else "land", fight.space).label for fight in fights)
            return next((label for label in labels if label in options), None)
        if question.kind == "engage":
            return "attack" if any(fight.space == question.space for fight in fights) else "ignore"
        if question.form != "pick":
            landings = (deed.space for deed in self._all(told.Landed))
            return next((space for space in landings if space in options), None)
        if question.kind == "scramble":
            return self._scrambled(question)
        if question.kind == "declare_war":
            wars = [{deed.one, deed.other} for deed in self._all(told.WentToWar)]
            return {o["label"]: 1 for o in options if {question.power, o["label"]} in wars}
        return self._spaces_picked(question)

    def _scrambled(self, question: Question) -> dict[str, int]:
        """The line gives their number, and the battle's defenders their kinds."""
        state, zone = self.follower.state, question.space
        source = state.position.stack[-1].args[0]
        sortie = next((d for d in self._all(told.Scrambled) if (d.source, d.zone) == (source, zone)), None)
        defenders = next((f.defenders for f in self._all(Fought) if f.space == zone), Counter())
        picked = {}
        for option in question.limits["options"] if sortie else ():
            assert sortie is not None
            power, kind = option["power"], option["unit"]
            afloat = census(
                (u, n) for ship, n in state.units(zone) for u in (ship, *ship.cargo) if u.power == power
            )
            picked[option["label"]] = max(
                0, min(option["max"], sortie.count, defenders[power, kind] - afloat[kind])
            )
            sortie.count -= picked[option["label"]]
        return picked

    def _spaces_picked(self, question: Question) -> dict[str, int] | None:
        """Where stranded aircraft land, or where a power's free recruits go."""
        labels = {option["label"] for option in question.limits["options"]}
        placed = [d for d in self._all(told.Placed) if d.power != self.turn.power and d.space in labels]
        landed = [deed for deed in self._all(told.Landed) if deed.space in labels]
        picked: Counter[str] = Counter()
        for deed in placed or landed:
            count = deed.units.total() if isinstance(deed, told.Placed) else deed.count
            if picked.total() + count <= question.limits["max"]:
                picked[deed.space] += count
                self.left.remove(deed)
        return dict(picked) or None
