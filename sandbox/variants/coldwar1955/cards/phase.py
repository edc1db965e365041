"""The event card phase: draw, play one, pass the rest on."""

from collections.abc import Callable
from typing import Final

from sandbox.engine.asking import choose
from sandbox.engine.dice import reshuffle
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import Refusal, State
from sandbox.model.errors import IllegalEdit
from sandbox.model.position import Frame
from sandbox.model.questions import Question
from sandbox.rules.edits import check_between_battles
from sandbox.rules.wording import counted, listed
from sandbox.variants.coldwar1955.cards import effects
from sandbox.variants.coldwar1955.cards.catalogue import NO_CARD, catalogue
from sandbox.variants.coldwar1955.cards.deck import (
    Played,
    deck,
    hand,
    played,
    set_deck,
    set_hand,
    set_played,
    shuffle_in,
)
from sandbox.variants.coldwar1955.cards.grammar import as_played
from sandbox.variants.coldwar1955.cards.orders import SetHand
from sandbox.variants.coldwar1955.cards.requirements import unmet
from sandbox.variants.coldwar1955.home_front.facts import is_out

mechanic = Mechanic("coldwar1955.cards")
DRAW = mechanic.cite("event.draw")
PLAY = mechanic.cite("event.play_and_pass")
DECLINE = mechanic.cite("event.decline")
REQUIRED = mechanic.cite("event.requirements")

HAND_SIZE: Final = 3

mechanic.insert("game", "cards.shuffle", before="game.begin")
mechanic.sequence("event_card", "cards.draw", "cards.play")


@mechanic.step("cards.shuffle")
def shuffle(state: State) -> None:
    shuffle_in(state, catalogue(state.rules))


@mechanic.amend(reshuffle)
def shuffle_undrawn_cards(base: Callable[[State], None], state: State) -> None:
    base(state)
    shuffle_in(state, ())


@mechanic.step("cards.draw")
def draw(state: State) -> None:
    power, pile = state.power, deck(state)
    if drawn := pile[: max(0, HAND_SIZE - len(hand(state, power)))]:
        set_deck(state, pile[len(drawn) :])
        set_hand(state, power, (*hand(state, power), *drawn))
        public = f"{power} draws {counted(len(drawn), 'card')}."
        text = f"{power} draws {'; '.join(drawn)}."
        state.log("draw", text, DRAW, cards=list(drawn), secret_of=[power], public=public)


def play_ban(state: State, card: str) -> Refusal | None:
    if card not in hand(state, state.power):
        return Refusal(PLAY, f"{state.power} does not hold {card}.")
    if wanting := unmet(state, catalogue(state.rules)[card]):
        return Refusal(REQUIRED, f"{card} can be played only if {listed(wanting)}.")
    return None


def _give_up(state: State, card: str) -> None:
    set_hand(state, state.power, (each for each in hand(state, state.power) if each != card))


@mechanic.step("cards.play")
def play(state: State) -> None:
    power, cards = state.power, catalogue(state.rules)
    if not (held := hand(state, power)):
        return
    # Asked even when nothing is playable, since skipping the question would tell the others so.
    limits = {
        "options": [NO_CARD, *(name for name in held if not play_ban(state, name))],
        "details": {name: cards[name].text for name in held},
        "editable": True,
    }
    prompt = f"Which card does {power} play? It holds {'; '.join(held)}."
    rule = state.rules.rule_id(REQUIRED)
    name = state.ask(Question(power, "play_card", "choice", prompt, limits, NO_CARD, rule=rule))
    order = state.rules.powers * 2
    after = order.index(power) + 1
    state.push(Frame("cards.pass", (order[after : order.index(power, after)], int(name == NO_CARD))))
    if name == NO_CARD:
        state.log("card", f"{power} plays no card.", DECLINE)
        return
    _give_up(state, name)
    set_played(state, (*played(state), Played(name, power, state.position.round)))
    state.log("card", f"{power} plays {name}. {cards[name].text}", PLAY, card=name)
    effects.queue(state, name, as_played(state, cards[name].effects))


@mechanic.step("cards.pass")
def pass_on(state: State, opponents: tuple[str, ...], keep: int) -> None:
    """A card for the first of the opponents. With too few to go round, the mover picks who goes without."""
    power, held = state.power, hand(state, state.power)
    waiting, spare = [each for each in opponents if not is_out(state, each)], len(held) - keep
    if not waiting or spare <= 0:
        return
    receiver, key = waiting[0], DECLINE if keep else PLAY
    options = [*held, NO_CARD] if spare < len(waiting) else held
    card = choose(state, power, "pass_card", f"Which card does {power} give to {receiver}?", options, key=key)
    if card != NO_CARD:
        _give_up(state, card)
        set_hand(state, receiver, (*hand(state, receiver), card))
        text, public = (f"{power} gives {what} to {receiver}." for what in (card, "a card"))
        state.log("pass", text, key, card=card, to=receiver, secret_of=[power, receiver], public=public)
    state.push(Frame("cards.pass", (tuple(waiting[1:]), keep)))


@mechanic.order(SetHand)
def edit_hand(state: State, order: SetHand) -> None:
    check_between_battles(state)
    power, cards = order.power, order.cards
    if len(cards) > HAND_SIZE or len(set(cards)) < len(cards):
        raise IllegalEdit(f"A hand is up to {HAND_SIZE} different cards, not {'; '.join(cards)}.")
    set_deck(state, (card for card in (*deck(state), *hand(state, power)) if card not in cards))
    set_played(state, (each for each in played(state) if each.card not in cards))
    for other in state.rules.powers:
        set_hand(state, other, cards if other == power else (c for c in hand(state, other) if c not in cards))
    text = f"Edit: {power} holds {'; '.join(cards) or 'no cards'}."
    state.log("edit", text, secret_of=[power], public=f"Edit: the hand of {power} is changed.")
