"""The editor's controls for research tokens, reserves, sieges, and what happens once in a game."""

from functools import partial

from sandbox.game.game import Game
from sandbox.model.units import MAX_UNITS_IN_ORDER
from sandbox.ui.controls import dropdown, stepper, toggle
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint, labelled, section, unit_face

_LONGEST_SIEGE = 100


def _tokens(game: Game, power: str) -> Html:
    number, area, most = game.tables["tokens"].filter(power=power).select("tokens", "area", "limit").row(0)
    areas = list(dict.fromkeys(each.area for each in game.technology_chart.values())) if most else []
    change = partial(game.edit.tokens, power, area=area or next(iter(areas), None))
    return section(
        "Research",
        labelled("Tokens", stepper("tokens", number, most or MAX_UNITS_IN_ORDER, change)),
        labelled("Area", dropdown("Area", areas, area, partial(game.edit.tokens, power, number)))
        if area
        else None,
    )


def _reserve(game: Game, power: str) -> Html:
    types, held = game.unit_types(), dict[str, int]()
    for kind, count in game.tables["reserves"].filter(power=power).select("unit", "count").iter_rows():
        held[kind] = held.get(kind, 0) + count

    def recount(kind: str, count: int) -> None:
        if kind:
            game.edit.reserve(power, {k: n for k, n in (held | {kind: count}).items() if n})

    rows = (
        tag(
            ".row.unit.chosen",
            tag(".face", unit_face(game, power, kind, types[kind].name)),
            stepper(f"{kind} in reserve", count, MAX_UNITS_IN_ORDER, partial(recount, kind)),
        )
        for kind, count in held.items()
    )
    others = {"": "Add a unit…"} | {kind: unit.name for kind, unit in types.items() if kind not in held}
    return section(
        "Bought, not yet placed", rows, dropdown("Add to the reserve", others, "", partial(recount, count=1))
    )


def _milestones(game: Game) -> Html:
    edits = {
        "French Resistance": game.edit.french_resistance,
        "Replacement Chinese fighter": game.edit.chinese_fighter,
    }
    cards = [
        toggle(
            event,
            done,
            partial(edits[event], not done),
            tag("span.check"),
            tag("span.grow.name", event),
            look="card",
        )
        for event, done in game.tables["milestones"].iter_rows()
    ]
    return section("Already happened in this game", cards) if cards else Html()


def war_effort(game: Game, power: str) -> Html:
    if game.owners[power].played_by:
        return join(hint(f"{power} neither researches nor buys."), _milestones(game))
    return join(_tokens(game, power), _reserve(game, power), _milestones(game))


def siege(game: Game, territory: str) -> Html:
    """Nothing for a territory that is neither surrounded nor counted as besieged."""
    rows = game.tables["sieges"].filter(space=territory) if "sieges" in game.tables.names else None
    if rows is None or rows.is_empty():
        return Html()
    change = partial(game.edit.siege, territory)
    return labelled("Turns besieged", stepper("turns besieged", rows["turns"].item(), _LONGEST_SIEGE, change))
