"""The editor's controls for the cup, surrender, spies and home territories."""

from collections.abc import Callable
from functools import partial

from sandbox.game.game import Game
from sandbox.ui.controls import dropdown, toggle
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import labelled, section


def _switch(name: str, *, on: bool, flip: Callable[[], object] | None) -> Html:
    return toggle(name, on, flip, tag("span.check"), tag("span.grow.name", name), look="card")


def standing(game: Game, power: str) -> Html:
    cup, gone, caught = game.cup, power in game.surrendered, game.spies_caught(power)
    in_cup = None
    if cup is not None:
        flipped = [each for each in game.powers if (each in cup) != (each == power)]
        flip = None if gone or power == game.power else partial(game.edit.cup, *flipped)
        in_cup = _switch("Still in the cup", on=power in cup, flip=flip)
    spies = (
        _switch(
            f"Caught by {other}",
            on=other in caught,
            flip=partial(game.edit.spies, power, other, other not in caught),
        )
        for other in game.powers
        if other != power
    )
    surrender = _switch("Has surrendered", on=gone, flip=partial(game.edit.surrendered, power, not gone))
    return join(section(power, in_cup, surrender), section("Its spies", spies))


def homeland(game: Game, territory: str) -> Html:
    """Nothing where the rules do not let it change."""
    if "edit.homeland" not in game.order_names or game.owner(territory) not in game.powers:
        return Html()
    now = game.homeland(territory)
    choices = ({} if now in game.powers else {now: "Nobody"}) | {power: power for power in game.powers}
    change = partial(game.edit.homeland, territory)
    return labelled("Home territory of", dropdown("Home territory of", choices, now, change))
