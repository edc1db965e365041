"""The editor's page for the neutrals' grudges and navies."""

from functools import partial

from sandbox.game.game import Game
from sandbox.ui.controls import dropdown, icon_button, toggle
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import labelled, section


def _navy(game: Game, territory: str) -> Html:
    ships = game.navy(territory)
    kinds = {kind: unit for kind, unit in game.unit_types().items() if unit.domain == "sea"}
    names = ", ".join(
        f"{n} {kinds[kind].name if n == 1 else kinds[kind].plural}" for kind, n in ships.items()
    )

    def add(kind: str) -> None:
        if kind:
            game.edit.navy(territory, {**ships, kind: ships.get(kind, 0) + 1})

    offered = {"": "Add…"} | {kind: unit.name for kind, unit in kinds.items()}
    scuttle = icon_button(f"Remove the navy of {territory}", "close", partial(game.edit.navy, territory))
    return labelled(
        join(tag("span.name", territory), tag("small", names or "No ships")),
        scuttle if ships else None,
        tag("div", dropdown(f"Add a ship to {territory}", offered, "", add), style="flex:0 0 84px"),
    )


def neutrals(game: Game, power: str) -> Html:
    hostile, name = power in game.offenders, "Has attacked a strict neutral"
    flip = partial(game.edit.sanctions, power, not hostile)
    grudge = toggle(name, hostile, flip, tag("span.check"), tag("span.grow.name", name), look="card")
    return join(
        section(power, grudge), section("Navies in port", [_navy(game, each) for each in game.neutral_ports])
    )
