"""The editor's controls for atomic research and mushroom clouds."""

from functools import partial

from sandbox.game.game import Game
from sandbox.ui.controls import segments, toggle
from sandbox.ui.markup import Html, tag
from sandbox.ui.pieces import hint, section

_STAGES = {"nothing": "Nothing", "marker": "Marker", "discovered": "Discovered"}


def programme(game: Game, power: str) -> Html:
    if not (rows := game.tables["atomic"].filter(power=power).to_dicts()):
        return hint(f"{power} does no research.")
    return section(
        "The atomic bomb",
        segments("Atomic stage", _STAGES, rows[0]["stage"], partial(game.edit.atomic, power)),
        hint(f"Its test site is {rows[0]['test_site']}. Add a build site or a bomb as you would any unit."),
    )


def cloud(game: Game, space: str) -> Html:
    """Nothing in a game without atomic bombs."""
    if "edit.cloud" not in game.order_names or "impassable" in game.spaces[space].tags:
        return Html()
    present = space in game.clouds
    change = partial(game.edit.cloud, space, not present)
    return toggle(
        "Mushroom cloud",
        present,
        change,
        tag("span.check"),
        tag("span.grow.name", "Mushroom cloud"),
        look="card",
    )
