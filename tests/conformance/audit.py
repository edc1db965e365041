"""Bots play a game while every moment of it is checked."""

from collections import Counter
from copy import deepcopy
from random import Random

import sandbox as sb
from sandbox.bots.roster import bot_named
from sandbox.game.autoplay import play_on
from sandbox.game.draft import Draft
from sandbox.model.orders import Answer
from tests.conformance import invariants
from tests.conformance.enrich import enrich
from tests.conformance.invariants import Broken


def option_sets(variant):
    """Ways to play a variant, by name. Between them, every option takes a value other than its default."""
    rules = sb.new_game(variant, seed=0)._rules
    options = rules.settings.options
    economies = list(rules.economies)
    switched = {name: not o.default for name, o in options.items() if isinstance(o.default, bool)}
    switched |= {
        name: next(choice for choice in option.choices if choice != option.default)
        for name, option in options.items()
        if option.choices and name != "dice"
    }
    return {
        "defaults": {},
        "switched": switched | {"bids": {economies[0]: 9}},
        "bids and real dice": switched
        | {"low_luck": False, "low_luck_aa": False, "bid_one_per_space": False, "objections": True}
        | {"dice": "manual", "bids": dict.fromkeys(economies[1:4], 30)},
    }


def drawn_options(variant, seed):
    """Every switch, choice and menu drawn at random. Numbers and free text keep their defaults."""
    random, drawn = Random(f"{variant} {seed}"), {}
    for name, option in sb.new_game(variant, seed=0).option_chart.items():
        if isinstance(option.default, bool):
            drawn[name] = random.random() < 0.5
        elif option.choices:
            drawn[name] = random.choice(option.choices)
        elif option.menu:
            drawn[name] = [item for items in option.menu.values() for item in items if random.random() < 0.5]
    return drawn


def fingerprint(position):
    """A copy that shares no container with the position, so a change made in place shows."""
    return [
        dict(value) if name == "units" else deepcopy(value) if isinstance(value, dict) else value
        for name in position.__struct_fields__
        for value in [getattr(position, name)]
    ]


class AuditedDraft(Draft):
    """Checks each moment as it is made, and counts what the game met."""

    def __init__(self, game, met):
        super().__init__(game._rules, game._node, game._position)
        self.met = met
        self._sampler = Random(game.seed)
        self._last_phase = None

    def give(self, order=None, stop=None):
        position = self.position
        if order and order != Answer():
            self._check_default()
        untouched = fingerprint(position) if self._sampler.random() < 0.02 else None
        try:
            stopped = super().give(order, stop)
        except sb.IllegalOrder:
            self.met["refusal", order.name if order else "default"] += 1
            raise
        finally:
            if untouched and untouched != fingerprint(position):
                raise Broken(f"{order} changed the position that it was applied to.")
        if order:
            self.met["order", order.name] += 1
        return stopped

    def _check_default(self):
        position, question = self.position, self.position.pending
        phase = (position.turn, position.power, position.phase)
        begun, self._last_phase = phase == self._last_phase, phase
        # Half-made combat moves cannot be ended. Other phases can at any point, which a sample checks.
        half_made = question.form == "orders" and begun
        if half_made and (position.phase == "combat_move" or self._sampler.random() > 0.05):
            return
        try:
            moments = self.preview()
        except sb.IllegalOrder as refusal:
            raise Broken(f"The default of {question!r} is refused: {refusal}") from refusal
        for moment in moments:
            invariants.check(self.rules, position, moment.position, moment.events)
            position = moment.position

    def extend(self, moments, stop=None):
        before = self.position
        for position, events in moments:
            invariants.check(self.rules, before, position, events)
            before = position
            for event in events:
                detail = event.data.get("manner") or event.data.get("battle") or event.data.get("reason")
                self.met["event", f"{event.kind} ({detail})" if detail else event.kind] += 1
        if before.pending:
            self.met["question", before.pending.kind] += 1
        elif not before.result:
            raise Broken("The game has stopped without a question or a winner.")
        return super().extend(moments, stop)


def audited_game(variant, seed, rounds, options=None, bots="random", met=None, enriched=False):
    """Play and check a game. `met` counts its orders, questions and events by kind."""
    game = sb.new_game(variant, seed=seed, options=options)
    if enriched:
        enrich(game)
    call = f"audited_game({variant!r}, {seed}, {rounds}, {options}, {bots!r}, {enriched=})"
    return play_audited(game, rounds, bots, Counter() if met is None else met, call)


def play_audited(game, rounds, bots, met, call):
    """Up to the end of round `rounds`. `call` says in a failure how to repeat it."""
    draft = AuditedDraft(game, met)
    met["question", game.pending.kind] += 1
    try:
        play_on(draft, dict.fromkeys(game.powers, bot_named(bots)), lambda position: position.round > rounds)
    except Exception as error:
        game._commit(draft, "play")
        error.add_note(f"{call} at {game!r}")
        error.add_note("\n".join(map(repr, game.log[-8:])))
        error.game = game
        raise
    game._commit(draft, "play")
    return game
