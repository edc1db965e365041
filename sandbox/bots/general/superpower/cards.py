"""Which card to play, and which to give away."""

from sandbox.engine.state import State
from sandbox.model.questions import Question
from sandbox.rules.relations import allied
from sandbox.variants.coldwar1955.cards.catalogue import NO_CARD, catalogue
from sandbox.variants.coldwar1955.cards.grammar import PLAYER, Clause
from sandbox.variants.coldwar1955.core.names import EAST, WEST

WORTH_OF_ONE = {"cash": 1, "income": 3, "research": 8, "mood": 12, "weapons": 15, "remove": -4}
"""In IPCs, for effects that name a power first and a number last."""
WORTH = {"add": 12, "provoke": 3, "forbid": -6, "replace": -4}
"""To the power that the effect names."""


def _regard(state: State, power: str, other: object) -> float:
    """How much another's gain counts as its own."""
    if other in (power, PLAYER):
        return 1
    if other not in state.rules.powers:
        return 0
    return 0.3 if allied(state, power, str(other)) else -0.7


def _clause_worth(state: State, power: str, clause: Clause) -> float:
    word, arguments, _ = clause
    if word == "align":
        return 6 if arguments[1] == state.side(power) else -20 if arguments[1] else 0
    if word == "cede":
        return 12 * _regard(state, power, arguments[1])
    regard = sum(_regard(state, power, each) for each in arguments)
    if word in WORTH_OF_ONE:
        return regard * WORTH_OF_ONE[word] * next((each for each in arguments if isinstance(each, int)), 1)
    return regard * WORTH.get(word, 0)


def card_worth(state: State, power: str, card: str) -> float:
    return sum(_clause_worth(state, power, clause) for clause in catalogue(state.rules)[card].effects)


def _turns_a_minor(clauses: tuple[Clause, ...]) -> bool:
    return any(word == "align" and arguments[1] == EAST for word, arguments, _ in clauses)


def play_card(state: State, question: Question) -> str:
    # Playing a card means giving the others away, and one that turns a minor would break containment.
    hand = (catalogue(state.rules)[card] for card in question.limits["details"])
    if state.side(question.power) == WEST and any(_turns_a_minor(card.effects) for card in hand):
        return NO_CARD
    cards = [card for card in question.limits["options"] if card != NO_CARD]
    best = max(cards, key=lambda card: card_worth(state, question.power, card), default=NO_CARD)
    return str(best) if cards and card_worth(state, question.power, best) >= 0 else NO_CARD


def pass_card(state: State, question: Question) -> str:
    """The one that can do the giver least harm."""
    return str(max(question.limits["options"], key=lambda card: card_worth(state, question.power, card)))
