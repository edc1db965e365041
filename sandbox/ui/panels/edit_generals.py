"""The editor's pages for a power's generals and recruiting drives, and for its convoys."""

from functools import partial
from typing import Any

from sandbox.game.game import Game
from sandbox.ui.controls import Press, dropdown, toggle
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import hint, labelled, section, sentence, unit_face

_BADGES = {"leader": "leader", "has_commanded": "has commanded", "recalled": "recalled"}


def _check(name: str, chosen: bool, change: Press) -> Html:
    return toggle(name, chosen, change, tag("span.check"), tag("span.grow.name", name), look="card")


def _general(game: Game, number: int, row: dict[str, Any]) -> Html:
    space, power = row["space"], row["power"]
    badges = (
        toggle(
            f"General {number}: {badge}",
            row[column],
            partial(game.edit.general, space, badge, not row[column], power),
            sentence(badge),
        )
        for column, badge in _BADGES.items()
    )
    return tag(
        ".line", tag(".face", unit_face(game, power, "general", f"general in {space}")), tag(".chips", badges)
    )


def generals(game: Game, power: str) -> Html:
    rows = game.tables["generals"].filter(power=power).to_dicts()
    parts = [
        section(
            "Generals", [_general(game, *each) for each in enumerate(rows, 1)] or hint(f"{power} has none.")
        )
    ]
    for row in game.tables["mourning"].filter(power=power).to_dicts():
        banned, must_buy, change = (
            row["banned_next_turn"],
            row["must_buy"],
            partial(game.edit.mourning, power),
        )
        parts.append(
            section(
                "After losing one",
                _check("Places nothing next turn", banned, partial(change, not banned, must_buy)),
                _check("Must buy a general", must_buy, partial(change, banned, not must_buy)),
            )
        )
    return join(parts)


def recruiting(game: Game, power: str) -> Html:
    marked = set(game.tables["recruiting"]["space"])
    cities = [name for name, space in game.spaces.items() if space.victory_city and game.owner(name) == power]
    cards = [
        _check(city, city in marked, partial(game.edit.recruiting, city, city not in marked))
        for city in cities
    ]
    return section("Recruiting drives", cards or hint(f"{power} holds no victory city."))


def convoys(game: Game, power: str) -> Html:
    if not (rows := game.tables["convoys"].filter(power=power).to_dicts()):
        return hint(f"{power} has no convoys.")
    active = rows[0]["active"]
    places = (
        labelled(
            f"Home in {row['home']}",
            dropdown(
                f"Convoy from {row['home']}", row["lane"], row["zone"], partial(game.edit.convoy, row["home"])
            ),
        )
        for row in rows
    )
    sailing = _check("Convoys are active", active, partial(game.edit.convoys_active, power, not active))
    return join(sailing, section("Where they are", places) if active else None)
