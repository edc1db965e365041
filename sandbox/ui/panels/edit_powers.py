"""The editor's pages for what a power has besides land, units and money."""

from collections.abc import Callable
from functools import partial
from itertools import groupby

from sandbox.game.game import Game
from sandbox.model.units import MAX_UNITS_IN_ORDER
from sandbox.ui.controls import dropdown, icon_button, stepper, toggle
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.panels import edit_generals
from sandbox.ui.panels.edit_atomic import programme
from sandbox.ui.panels.edit_cup import standing
from sandbox.ui.panels.edit_neutrals import neutrals
from sandbox.ui.panels.edit_war_effort import war_effort
from sandbox.ui.pieces import emblem, entry, hint, labelled, section, sentence, unit_face, weapon_title
from sandbox.ui.views.powers import MORALE_TRACK

Page = Callable[[Game, str], Html]
_ALIGNMENTS = ("Pro-NATO", "strict neutral", "Pro-Communist")


def technology(game: Game, power: str) -> Html:
    known = game.technologies(power)
    cards = [
        toggle(
            each.name,
            key in known,
            partial(game.edit.tech, power, key, key not in known),
            tag("span.check"),
            tag("span.grow", tag("span.name", each.name), tag("small", each.summary)),
            look="card",
        )
        for key, each in game.technology_chart.items()
    ]
    return join(cards or hint("This variant has no technologies."))


def research(game: Game, power: str) -> Html:
    rows = []
    for line, own in groupby(game.tables["research"].filter(power=power).to_dicts(), lambda box: box["line"]):
        boxes = list(own)
        filled = [box for box in boxes if box["filled"]]
        latest = next((box["name"] for box in reversed(filled) if box["name"]), "")
        change = partial(game.edit.research, power, line)
        label = join(tag("span.name", line), tag("small", latest) if latest else None)
        rows.append(labelled(label, stepper(f"boxes of {line}", len(filled), len(boxes), change)))
    return section("Boxes filled", rows)


def wars(game: Game, power: str) -> Html:
    minors = game.tables["minors"].to_dicts() if "minors" in game.tables.names else []
    fighting = [row["minor"] for row in minors if power in row["wars"]]
    enemies, side = [*game.enemies(power), *fighting], game.owners[power].side
    majors = [p for p in game.powers if p != power and not (side and game.owners[p].side == side)]
    cards = (
        toggle(
            f"At war with {other}",
            other in enemies,
            partial(game.edit.war, power, other, other not in enemies),
            tag("span.check"),
            emblem(game, other, 20),
            tag("span.grow.name", other),
            look="card",
        )
        for other in (*majors, *fighting)
    )
    others = {"": "Add a minor power…"} | {
        r["minor"]: r["minor"] for r in minors if r["minor"] not in enemies
    }
    add = dropdown("War with a minor", others, "", lambda minor: minor and game.edit.war(power, minor))
    return join(
        section(f"{power} is at war with", cards, add if minors else None),
        hint("To change how a neutral leans, click it on the map."),
    )


def morale(game: Game, power: str) -> Html:
    rows = []
    if (level := game.morale(power)) is not None:
        rows.append(
            labelled("Morale", stepper("morale", level, MORALE_TRACK, partial(game.edit.morale, power), 1))
        )
    for clock in game.tables["clocks"].filter(power=power).to_dicts():
        if needed := clock["needed"]:
            rounds = stepper("rounds on the clock", clock["rounds"], needed, partial(game.edit.clock, power))
            rows.append(labelled(f"Victory clock, of {needed} rounds", rounds))
    return join(rows or hint(f"{power} has neither morale nor a victory clock."))


def stockpile(game: Game, power: str) -> Html:
    return join(
        tag(
            ".row.unit.chosen" if count else ".row.unit",
            tag(
                ".face",
                unit_face(game, power, "warhead", weapon_title(kind), None if known else "Not researched"),
            ),
            stepper(f"{kind} weapons", count, MAX_UNITS_IN_ORDER, partial(game.edit.stockpile, power, kind)),
        )
        for kind, count, known in game.tables["stockpiles"]
        .filter(power=power)
        .select("weapon", "count", "unlocked")
        .iter_rows()
    )


def hand(game: Game, power: str) -> Html:
    held = game.hand(power)

    def take(card: str) -> Html:
        rest = [each for each in held if each != card]
        return icon_button(f"Take away {card}", "close", partial(game.edit.hand, power, rest))

    others = {"": "Add a card…"} | {c: c for c in sorted(game.tables["cards"]["card"]) if c not in held}
    return join(
        (entry(None, card, text, take(card)) for card, text in held.items()),
        dropdown("Add a card", others, "", lambda card: card and game.edit.hand(power, [*held, card])),
    )


def alignment(game: Game, owner: str) -> Html:
    """Nothing for an owner that is not a minor power."""
    if "minors" not in game.tables.names or not (
        rows := game.tables["minors"].filter(minor=owner).to_dicts()
    ):
        return Html()
    choices, change = {each: sentence(each) for each in _ALIGNMENTS}, partial(game.edit.alignment, owner)
    return labelled("Alignment", dropdown("Alignment", choices, rows[0]["alignment"], change))


SECRET_PAGES = ("Stockpile", "Hand")


def pages_for(game: Game) -> dict[str, Page]:
    tables = game.tables.names
    offered: list[tuple[str, Page, bool]] = [
        ("Technology", technology, True),
        ("Standing", standing, "edit.cup" in game.order_names),
        ("Neutrals", neutrals, "neutrals" in tables),
        ("Research", research, "research" in tables),
        ("Atomic", programme, "atomic" in tables),
        ("Generals", edit_generals.generals, "generals" in tables),
        ("Recruiting", edit_generals.recruiting, "recruiting" in tables),
        ("Convoys", edit_generals.convoys, "convoys" in tables),
        ("War effort", war_effort, "tokens" in tables),
        ("Wars", wars, "declare_war" in game.order_names),
        ("Morale", morale, "clocks" in tables),
        ("Stockpile", stockpile, "stockpiles" in tables),
        ("Hand", hand, "cards" in tables),
    ]
    return {title: page for title, page, wanted in offered if wanted}
