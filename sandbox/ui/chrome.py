"""The frame around the panels: the title bar, the powers' figures and the notices."""

from functools import partial

from sandbox.draw.palette import line_colour
from sandbox.game.game import Game
from sandbox.ui.controls import dropdown, full_screen_button, glyph, icon_button
from sandbox.ui.desk import DECIDER, Desk, Notice
from sandbox.ui.markup import Html, join, tag
from sandbox.ui.pieces import emblem, words

_ROOMY = 6
"""How many powers or phases fit in a bar at full size."""


def title_bar(desk: Desk) -> Html:
    game = desk.game
    phases = game.phases if game.phase in game.phases or game.round else [game.phase, *game.phases]
    now = phases.index(game.phase) if game.phase in phases else -1
    steps = (
        tag("li.past" if index < now else "li", words(phase), aria_current="step" if index == now else None)
        for index, phase in enumerate(phases)
    )
    when = f"Round {game.round}" if game.round else "Before round 1"
    bar = tag(
        ".bar",
        emblem(game, game.power, 32),
        tag(".mover", tag("b", game.power), tag("small", f"{when} · {game.title}")),
        tag("ol.phases.many" if len(phases) > _ROOMY + 1 else "ol.phases", steps),
        tag(
            ".tools",
            icon_button("Undo", "undo", game.undo if game.can_undo else None),
            icon_button("Redo", "redo", game.redo if game.can_redo else None),
            full_screen_button(),
        ),
        style=f"--wb-power:{line_colour(game.owners[game.power].color, desk.theme)}",
    )
    return join(bar, _strip(desk))


def _strip(desk: Desk) -> Html:
    """What is not the rulebook's own, and whose secrets are on show."""
    game = desk.game
    label = (
        join(tag("b", "Reconstruction"), tag("span.grow", game.reconstructed)) if game.reconstructed else None
    )
    views = {"": "Show everything", DECIDER: "As whoever decides"} | {p: f"As {p}" for p in game.powers}
    chooser = (
        dropdown("Seen by", views, desk.viewer, partial(setattr, desk, "viewer"))
        if game.has_secrets
        else None
    )
    return tag(".strip", label, chooser) if label or chooser else Html()


def scoreboard(game: Game) -> Html:
    cup, cities = game.cup or (), any(space.victory_city for space in game.spaces.values())
    return tag(
        ".scores.many" if len(game.powers) >= _ROOMY else ".scores",
        (
            tag(
                "span.score.chosen" if power == game.power else "span.score",
                emblem(game, power, 15),
                tag("b", "/".join(str(game.treasury(each.name)) for each in game.owners[power].economies)),
                tag("small", f"+{own['production']}"),
                tag("small.mood", f"morale {own['morale']}") if own.get("morale") else None,
                glyph("cup") if power in cup else None,
                title=f"{power}: {own['treasury']} IPCs in hand, production {own['production']}, "
                f"units worth {own['unit_value']}"
                + f", victory cities {own['victory_cities']}" * cities
                + "; still in the cup this round" * (power in cup),
            )
            for power, own in game.standings.items()
            if not game.owners[power].played_by
        ),
    )


def _notice(desk: Desk, number: int, notice: Notice) -> Html:
    rule = tag("p.rule", tag("code", notice.rule), " ", notice.detail) if notice.rule else None
    return tag(
        f".notice.{notice.tone}",
        icon_button(f"Dismiss message {number}", "close", partial(desk.notices.remove, notice)),
        (tag("p.next" if place else "p", line) for place, line in enumerate(notice.text.split("\n"))),
        tag("pre", notice.detail) if notice.tone == "fault" else rule,
        role="status" if notice.tone == "done" else "alert",
    )


def notices(desk: Desk) -> Html:
    past = (
        tag(".notice.past", "This is the past. Acting here starts a new line.") if desk.game.in_past else None
    )
    return join((_notice(desk, *each) for each in enumerate(desk.notices, 1)), past)
