"""Where each card is: in the deck, in a hand, or played. Cards are known by their names."""

from collections.abc import Iterable
from typing import NamedTuple

from sandbox.engine.dice import seeded_faces
from sandbox.engine.secrecy import secret
from sandbox.engine.state import State

_DECK = secret("nobody", "deck")
_PLAYED = "cards played"


class Played(NamedTuple):
    card: str
    power: str
    round: int


def deck(state: State) -> tuple[str, ...]:
    """From the top down."""
    return tuple(state.marked(_DECK, ()))


def hand(state: State, power: str) -> tuple[str, ...]:
    return tuple(state.marked(secret(power, "hand"), ()))


def played(state: State) -> list[Played]:
    return [Played(*row) for row in state.marked(_PLAYED, ())]


def set_deck(state: State, cards: Iterable[str]) -> None:
    state.mark(_DECK, tuple(cards))


def set_hand(state: State, power: str, cards: Iterable[str]) -> None:
    state.mark(secret(power, "hand"), tuple(cards))


def set_played(state: State, rows: Iterable[Played]) -> None:
    state.mark(_PLAYED, tuple(map(tuple, rows)))


def shuffle_in(state: State, cards: Iterable[str]) -> None:
    salt = f"{state.seed()}|deck|{state.position.turn}"
    pile = sorted((*deck(state), *cards), key=lambda card: seeded_faces(f"{salt}|{card}", 1, 2**32))
    set_deck(state, pile)


def discard_hand(state: State, power: str) -> None:
    """Shuffle a power's cards back into the deck."""
    if cards := hand(state, power):
        shuffle_in(state, cards)
        set_hand(state, power, ())
