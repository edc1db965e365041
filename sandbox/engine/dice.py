"""Dice: loaded in advance, typed in, or drawn from the seed."""

import struct
from hashlib import shake_128

from sandbox.engine.mechanic import RuleFunction
from sandbox.engine.state import State
from sandbox.model.errors import IllegalOrder
from sandbox.model.questions import Question

FRESH_DICE = "fresh dice"
"""A turn mark that names a second wave of battles, whose dice must not repeat those of the first."""


def seeded_faces(key: str, count: int, sides: int = 6) -> list[int]:
    """Dice that depend on the key alone. Asking for more keeps the first ones the same."""
    words = struct.unpack(f"<{count}I", shake_128(key.encode()).digest(4 * count))
    return [word % sides + 1 for word in words]


@RuleFunction
def reshuffle(state: State) -> None:
    """A playout has a new seed: draw again whatever the old one settled that nobody has seen yet."""


def roll(
    state: State, count: int, purpose: str, prompt: str, *, power: str = "", space: str = "", sides: int = 6
) -> list[int]:
    """Roll dice. `purpose` must differ between any two rolls in one space, turn and combat round.

    The key holds nothing about earlier rolls, so two lines that fight the same battle share its luck.
    """
    at, seed = state.position, state.seed()
    loaded = list(at.loaded_dice[:count])
    at.loaded_dice = at.loaded_dice[count:]
    if max(loaded, default=1) > sides:
        raise IllegalOrder(
            f"A loaded die shows {max(loaded)}, but this roll is of {sides}-sided dice. Undo it."
        )
    if len(loaded) == count:
        return loaded
    combat_round = at.battle.round if at.battle else 0
    purpose += at.turn_marks.get(FRESH_DICE, "")
    faces = seeded_faces(f"{seed}|{at.round}|{at.power}|{space}|{purpose}|{combat_round}", count, sides)
    faces = faces[len(loaded) :]
    if state.option("dice") == "manual":
        limits = {"count": len(faces), "sides": sides}
        faces = list(state.ask(Question(power or state.power, "dice", "dice", prompt, limits, faces, space)))
    return loaded + faces


def log_dice(
    state: State,
    text: str,
    key: str,
    purpose: str,
    label: str,
    faces: list[int],
    *,
    power: str = "",
    space: str = "",
) -> None:
    """Record dice that were rolled for something other than hits."""
    state.log(
        "roll", text, key, power=power, space=space, purpose=purpose, rolls=[{"label": label, "dice": faces}]
    )
