"""Tables of event cards, lasting effects and the research chart."""

from sandbox.tables.definition import Record, Rows, Shelf
from sandbox.variants.coldwar1955.cards import deck
from sandbox.variants.coldwar1955.cards.catalogue import catalogue
from sandbox.variants.coldwar1955.cards.requirements import unmet
from sandbox.variants.coldwar1955.core.effects import FOREVER, all_effects, clock
from sandbox.variants.coldwar1955.science import progress
from sandbox.variants.coldwar1955.science.chart import BLANK, CHECKPOINT, chart

shelf = Shelf()


@shelf.table(
    {"card": str, "year": int, "place": str, "power": str, "round": int}
    | {"in_force": bool, "playable": bool, "text": str},
    needs="cards.play",
)
def cards(record: Record) -> Rows:
    """An event card now. The cards are our reconstruction."""
    state = record.state
    places: dict[str, tuple[str, str, int | None]] = {
        card: ("hand", power, None) for power in record.rules.powers for card in deck.hand(state, power)
    }
    places |= {each.card: ("played", each.power, each.round) for each in deck.played(state)}
    elsewhere = ("unseen" if record.viewer else "deck", None, None)
    lasting = {effect.source for effect in all_effects(state)}
    for name, card in catalogue(record.rules).items():
        playable = None if name in places and places[name][0] == "played" else not unmet(state, card)
        yield name, card.year, *places.get(name, elsewhere), name in lasting, playable, card.text


@shelf.table(
    dict.fromkeys(("source", "power", "effect", "subject"), str)
    | {"amount": int, "active": bool, "first_round": int, "first_mover": str}
    | {"last_round": int, "last_mover": str},
    needs="cards.play",
)
def effects(record: Record) -> Rows:
    """A lasting effect that is in force, or is yet to begin."""
    order = record.rules.powers

    def turn(number: int) -> tuple[int | None, str | None]:
        return (None, None) if number == FOREVER else (number // len(order), order[number % len(order)])

    for each in all_effects(record.state):
        what = each.source, each.power or None, each.name, each.subject or None, each.amount or None
        yield *what, each.first <= clock(record.state), *turn(each.first), *turn(each.last)


@shelf.table(
    {"power": str, "line": str, "box": int, "kind": str, "technology": str, "name": str}
    | {"filled": bool, "secure": bool, "needs": list[str]},
    needs="research.choose",
)
def research(record: Record) -> Rows:
    """A box of a power's research chart now. The chart is our reconstruction."""
    state, technologies = record.state, record.rules.settings.technologies
    for power in record.rules.powers:
        for name, line in chart(record.rules).items():
            filled, secure = progress.filled(state, power, name), progress.secured(state, power, name)
            for number, box in enumerate(line.boxes_of(power), 1):
                kind = {BLANK: "blank", CHECKPOINT: "checkpoint"}.get(box, "technology")
                named = (box, technologies[box].name) if kind == "technology" else (None, None)
                needs = list(line.needs.get(box, ()))
                yield power, name, number, kind, *named, number <= filled, number <= secure, needs
