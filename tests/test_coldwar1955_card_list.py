"""Each of the 60 cards: when it can be played, and what it does."""

import pytest

import sandbox as sb
from sandbox.variants.coldwar1955.home_front.morale import news
from sandbox.variants.coldwar1955.statecraft.minors import area_of
from sandbox.variants.coldwar1955.strikes.stockpile import stock

PACT, NATO, CHINA = MAJORS = ("Warsaw Pact", "NATO", "China")
EAST, WEST, NEUTRAL = "Pro-Communist", "Pro-NATO", "strict neutral"
FOR_GOOD = ((1, PACT), (None, None))
ROUND_TWO = ((2, PACT), (2, CHINA))


def rounds(count, first=1):
    """From the Pact's turn in round `first`."""
    return (first, PACT), (first + count - 1, PACT)


def turn(number, power):
    return (number, power), (number, power)


def facts(game):
    """Everything that a card can change."""
    state, found = game._state(), {}
    for power in MAJORS:
        found["cash", power] = game.treasury(power)
        found["mood", power] = sum(c.amount for c in news(state, power) if c.key == "morale.cards")
        found |= {("weapons", power, kind): n for kind, n in stock(state, power).items()}
    for space, stack in state.position.units.items():
        found["owner", space] = state.position.owner.get(space)
        for unit, count in stack:
            key = ("units", space, unit.power, unit.kind)
            found[key] = found.get(key, 0) + count
            found["damage", space, unit.kind] = unit.damage
    sides = {"NATO": WEST, "Communist": EAST, "": NEUTRAL}
    for owner, enemies in state.position.wars.items():
        found["side", owner] = sides[state.side(owner)]
        found |= {("war", owner, enemy): 1 for enemy in enemies if owner < enemy}
    found |= {("open", territory): 1 for territory in area_of(state, "North Vietnam")}
    for power, line in game.tables.research.filter("filled").select("power", "line").rows():
        found["boxes", power, line] = found.get(("boxes", power, line), 0) + 1
    for row in game.tables.effects.rows(named=True):
        span = (row["first_round"], row["first_mover"]), (row["last_round"], row["last_mover"])
        found[row["effect"], row["power"], row["subject"]] = (row["amount"], span)
    return found


def changes(before, after):
    """Numbers as differences, anything else as its new value."""
    pairs = {key: (before.get(key, 0), after.get(key, 0)) for key in before | after}
    return {
        key: new - old if isinstance(new, int) else new for key, (old, new) in pairs.items() if old != new
    }


def act(game, step):
    if step[0] == "play":
        mover = game.power
        game.edit.hand(mover, step[1])
        game.play_card(step[1])
        game.edit.turn(mover)
    else:
        getattr(game.edit, step[0])(*step[1:])


def case(card, expected, *, given=(), unless=(), answers=(), dice=""):
    """`given` makes the card playable, and each edit of `unless` would make it unplayable again."""
    return pytest.param(card, expected, given, unless, answers, dice, id=" ".join([card, *answers[:1], dice]))


def taken(territory):
    return ("owner", territory, CHINA)


def leaning(minor, alignment):
    return ("alignment", minor, alignment)


def in_round(number):
    return ("turn", PACT, None, number)


def realigns(card, minor, alignment, more=None, **options):
    return case(card, {("side", minor): alignment} | (more or {}), **options)


MAJOR_WAR = [("war", NATO, PACT)]
HUNGARY = {"unless": [taken("Hungary"), ("morale", PACT, 5)]}
CONGO = {("value", None, "Congo"): (-1, FOR_GOOD)}
PIGS = {"given": [leaning("Cuba", EAST), ("turn", NATO)], "unless": [leaning("Cuba", WEST), ("turn", CHINA)]}
MISSILES = {
    "given": [("play", "Cuban revolution"), ("tech", PACT, "SRBM")],
    "unless": [("tech", PACT, "SRBM", False), ("hand", NATO, "Cuban revolution")],
}
REBELS = {
    "given": [("play", "Angolan civil war"), leaning("Cuba", EAST)],
    "unless": [leaning("Cuba", WEST), ("clear", "Angola", "Communist Angola")],
}
KHMER = {("value", None, "Cambodia"): (-1, FOR_GOOD)}

CASES = [
    case(
        "Bandung Conference",
        {("conquest price for strict neutrals", power, None): (2, rounds(3)) for power in MAJORS},
    ),
    realigns("Baghdad Pact", "Iraq", WEST, unless=[leaning("Iraq", NEUTRAL), taken("Iraq")]),
    case(
        "West German rearmament",
        {("units", "West Germany", NATO, "infantry"): 3, ("units", "West Germany", NATO, "tank"): 1},
        unless=[taken("West Germany")],
    ),
    case("The Secret Speech", {("mood", PACT): 1, ("give research aid", PACT, None): (None, rounds(2))}),
    case(
        "Suez nationalised",
        {
            ("control of the Suez Canal", "Egypt", None): (1, FOR_GOOD),
            ("provoked", NATO, "Egypt"): (1, rounds(2)),
        },
        unless=[taken("Egypt")],
    ),
    case(
        "Hungarian uprising",
        {
            ("units", "Hungary", PACT, "infantry"): -2,
            ("units", "Hungary", PACT, "tank"): -1,
            ("mood", PACT): -1,
        },
        answers=["crush it", "2 infantry, 1 tank"],
        **HUNGARY,
    ),
    case(
        "Hungarian uprising",
        {
            ("owner", "Hungary"): "Hungary",
            ("units", "Hungary", PACT, "infantry"): -3,
            ("units", "Hungary", PACT, "tank"): -1,
            ("units", "Hungary", "Hungary", "infantry"): 3,
            ("units", "Hungary", "Hungary", "tank"): 1,
        },
        answers=["let Hungary go"],
        **HUNGARY,
    ),
    case("Sputnik", {("boxes", PACT, "Tank guns"): 2, ("mood", NATO): -1}, answers=["Tank guns"]),
    case("Treaty of Rome", {("income", NATO, None): (5, rounds(5))}, unless=[taken("France")]),
    case("Kyshtym accident", {("weapons", PACT, "standard"): -1}),
    case("Great Leap Forward", {("cash", CHINA): 15, ("income", CHINA, None): (-6, rounds(3))}),
    case(
        "Taiwan Strait shelling",
        {("units", "Taiwan", "Taiwan", "infantry"): -1, ("provoked", NATO, CHINA): (1, ROUND_TWO)},
        unless=[leaning("Taiwan", NEUTRAL)],
    ),
    realigns(
        "Coup in Baghdad", "Iraq", EAST, given=[leaning("Iraq", WEST)], unless=[leaning("Iraq", NEUTRAL)]
    ),
    realigns("Cuban revolution", "Cuba", EAST, unless=[leaning("Cuba", NEUTRAL)]),
    case("Ho Chi Minh Trail", {("open", "Cambodia"): 1}, unless=[leaning("North Vietnam", WEST)]),
    case(
        "U-2 shot down",
        {("make peace", power, None): (None, ROUND_TWO) for power in MAJORS}
        | {("boxes", PACT, "Stealth"): 1},
        answers=["Stealth"],
    ),
    case(
        "Sino-Soviet split",
        {("give research aid", PACT, None): (None, rounds(5, first=3))},
        given=[in_round(3)],
        unless=[in_round(2)],
    ),
    realigns("Congo crisis", "Congo", WEST, CONGO, dice="3", unless=[leaning("Congo", EAST)]),
    realigns("Congo crisis", "Congo", EAST, CONGO, dice="4"),
    realigns("Bay of Pigs", "Cuba", WEST, dice="1", **PIGS),
    case("Bay of Pigs", {("mood", NATO): -1}, dice="2", **PIGS),
    case(
        "Berlin Wall",
        {("secession roll", PACT, "German Democratic Republic"): (-3, FOR_GOOD)},
        unless=[taken("East Germany")],
    ),
    case("Tsar Bomba", {("weapons", PACT, "thermonuclear"): 1}),
    case(
        "Dictator assassinated in the Caribbean",
        {("conquest price", CHINA, None): (-1, turn(1, CHINA))},
        given=[("turn", CHINA)],
    ),
    case(
        "Cuban missile crisis",
        {
            ("owner", "Cuba"): PACT,
            ("units", "Cuba", PACT, "air_base"): 1,
            ("provoked", NATO, PACT): (1, rounds(2)),
        },
        answers=["stand firm"],
        **MISSILES,
    ),
    case("Cuban missile crisis", {("mood", PACT): -1}, answers=["back down"], **MISSILES),
    realigns(
        "Himalayan border war", "India", WEST, {("war", CHINA, "India"): 1}, unless=[leaning("India", EAST)]
    ),
    realigns(
        "Civil war in North Yemen",
        "North Yemen",
        EAST,
        {("units", "North Yemen", "North Yemen", "infantry"): -1},
        unless=[taken("North Yemen")],
    ),
    case(
        "West Arabia rises",
        {
            ("side", "West Arabia"): EAST,
            ("units", "Saudi Arabia", "Saudi Arabia", "infantry"): -2,
            ("units", "Saudi Arabia", "West Arabia", "infantry"): 2,
            ("war", "Saudi Arabia", "West Arabia"): 1,
        },
        given=[
            ("play", "Civil war in North Yemen"),
            ("add", "1 infantry", "Saudi Arabia"),
            leaning("West Arabia", NEUTRAL),
        ],
        unless=[leaning("Saudi Arabia", NEUTRAL), ("hand", NATO, "Civil war in North Yemen")],
    ),
    case(
        "Evian Accords",
        {("war", "Algeria", NATO): -1},
        given=[("war", NATO, "Algeria")],
        unless=[("war", NATO, "Algeria", False)],
        answers=["accept"],
    ),
    case(
        "Moscow-Washington hotline",
        {("start a nuclear attack", power, None): (None, turn(1, NATO)) for power in MAJORS},
    ),
    case(
        "Partial test ban",
        {("weapon prices", p, None): (5, rounds(3)) for p in (NATO, PACT)},
        unless=MAJOR_WAR,
    ),
    case("Shots in Dallas", {("declare war unprovoked", NATO, None): (None, turn(1, NATO))}),
    case(
        "Gulf of Tonkin",
        {("provoked", NATO, "North Vietnam"): (1, rounds(3))},
        unless=[("clear", "South Vietnam", NATO)],
    ),
    case(
        "Lop Nur test",
        {("boxes", CHINA, "Countermeasures"): 2},
        given=[("tech", CHINA, "Atomic Pile")],
        unless=[("tech", CHINA, "Atomic Pile", False)],
        answers=["Countermeasures"],
    ),
    case(
        "Khrushchev deposed",
        {("mood", PACT): 1, ("declare war", PACT, None): (None, turn(2, PACT))},
        given=[("morale", PACT, 5)],
        unless=[("morale", PACT, 6)],
    ),
    case(
        "Insurgency in Thailand",
        {
            ("open", "Thailand"): 1,
            ("open", "Cambodia"): 1,
            ("units", "Thailand", "North Vietnam", "infantry"): 2,
        },
        unless=[leaning("North Vietnam", WEST), taken("Thailand")],
    ),
    realigns("Army takes over in Jakarta", "Indonesia", WEST, unless=[leaning("Indonesia", WEST)]),
    case(
        "Cultural Revolution",
        {("units", "Hopei", CHINA, "infantry"): 4, ("research", CHINA, None): (None, turn(1, CHINA))},
    ),
    case(
        "France quits the joint command", {("income", NATO, None): (-6, rounds(3))}, unless=[taken("France")]
    ),
    case(
        "Six-Day War",
        {
            ("units", "Egypt", "Egypt", "fighter"): -1,
            ("control of the Suez Canal", "nobody", None): (1, rounds(2)),
        },
        unless=[taken("Egypt"), taken("Israel")],
    ),
    case(
        "Tet offensive",
        {("attack", "North Vietnam", "infantry"): (1, turn(1, CHINA)), ("mood", NATO): -1},
        unless=[("clear", "South Vietnam", "North Vietnam")],
    ),
    case(
        "Prague Spring",
        {("cash", PACT): -15},
        answers=["pay for an occupation"],
        unless=[taken("Czechoslovakia")],
    ),
    case("Prague Spring", {("mood", PACT): -2}, answers=["allow the reforms"]),
    case("Non-Proliferation Treaty", {("weapon prices", CHINA, None): (6, rounds(3))}, unless=MAJOR_WAR),
    case(
        "Moon landing",
        {("mood", NATO): 2},
        given=[("tech", NATO, "LRBM")],
        unless=[("tech", NATO, "LRBM", False)],
    ),
    realigns("Coup in Tripoli", "Libya", NEUTRAL, unless=[leaning("Libya", EAST)]),
    case(
        "Campus protests",
        {("mood", NATO): -2},
        given=[("war", NATO, "Iraq")],
        unless=[("war", NATO, "Iraq", False)],
    ),
    realigns(
        "Coup in Phnom Penh", "Cambodia", WEST, {("open", "Cambodia"): 1}, unless=[leaning("Cambodia", EAST)]
    ),
    case(
        "Nixon visits China",
        {
            ("income", CHINA, None): (5, rounds(2)),
            ("declare war", NATO, CHINA): (None, rounds(2)),
            ("declare war", CHINA, NATO): (None, rounds(2)),
        },
        given=MAJOR_WAR,
        unless=[("war", NATO, CHINA)],
    ),
    case(
        "SALT", {("buy weapons", power, None): (None, ROUND_TWO) for power in (NATO, PACT)}, unless=MAJOR_WAR
    ),
    case(
        "Paris Peace Accords",
        {("war", NATO, "North Vietnam"): -1},
        given=[("war", NATO, "North Vietnam")],
        unless=[("war", NATO, "North Vietnam", False)],
        answers=["accept"],
    ),
    case(
        "Oil embargo",
        {("income", NATO, None): (-15, rounds(2, first=2)), ("income", PACT, None): (5, rounds(2, first=2))},
        given=[in_round(2)],
        unless=[in_round(1)],
    ),
    realigns("Coup in Chile", "Chile", WEST, {("mood", NATO): -1}, unless=[leaning("Chile", WEST)]),
    realigns(
        "Ethiopian revolution",
        "Ethiopia",
        EAST,
        {("value", None, "Ethiopia"): (-1, FOR_GOOD)},
        unless=[taken("Ethiopia")],
    ),
    case(
        "Angolan civil war",
        {
            ("units", "Angola", "Angola", "infantry"): -2,
            ("units", "Angola", "Communist Angola", "infantry"): 2,
            ("war", "Angola", "Communist Angola"): 1,
        },
        unless=[taken("Angola")],
    ),
    case(
        "Cuban troops in Angola",
        {
            ("owner", "Angola"): "Communist Angola",
            ("units", "Angola", "Angola", "infantry"): -1,
            ("units", "Angola", "Communist Angola", "infantry"): 3,
        },
        dice="4",
        **REBELS,
    ),
    case(
        "Cuban troops in Angola", {("units", "Angola", "Communist Angola", "infantry"): 2}, dice="5", **REBELS
    ),
    realigns(
        "Khmer Rouge victory",
        "Cambodia",
        EAST,
        KHMER,
        given=[("play", "Ho Chi Minh Trail")],
        unless=[taken("Cambodia"), ("hand", NATO, "Ho Chi Minh Trail")],
    ),
    realigns("Khmer Rouge victory", "Cambodia", EAST, KHMER, given=[("play", "Coup in Phnom Penh")]),
    case(
        "China opens its economy",
        {("value", None, "Kiangsu"): (2, ((4, PACT), (None, None)))},
        given=[in_round(4)],
        unless=[in_round(3)],
    ),
    realigns(
        "Iranian revolution",
        "Iran",
        NEUTRAL,
        {("cash", NATO): -10},
        given=[leaning("Iran", WEST)],
        unless=[taken("Iran")],
    ),
    realigns(
        "Afghan quagmire",
        "Afghanistan",
        WEST,
        {("war", "Afghanistan", PACT): 1, ("units", "Afghanistan", "Afghanistan", "infantry"): 4},
        unless=[taken("Afghanistan")],
    ),
    case(
        "Solidarity",
        {("mood", PACT): -1, ("secession roll", PACT, "Polish People's Republic"): (3, FOR_GOOD)},
        unless=[taken("West Poland")],
    ),
    case(
        "Strategic Defense Initiative",
        {("boxes", NATO, "Armour"): 2, ("cash", PACT): -10},
        given=[("tech", NATO, "ICBM")],
        unless=[("tech", NATO, "ICBM", False)],
        answers=["Armour"],
    ),
    case(
        "Chernobyl",
        {
            ("value", None, "Western Ukraine"): (-2, FOR_GOOD),
            ("damage", "Western Ukraine", "minor_complex"): 12,
            ("mood", PACT): -1,
        },
        unless=[taken("Western Ukraine")],
    ),
    case(
        "August coup",
        {("mood", PACT): -2, ("secession roll", PACT, None): (2, rounds(2, first=5))},
        given=[in_round(5), ("morale", PACT, 3)],
        unless=[in_round(4), ("morale", PACT, 4)],
    ),
]


@pytest.fixture(scope="module")
def opening():
    return sb.new_game("coldwar1955", seed=1)


@pytest.mark.filterwarnings("ignore::sandbox.SandboxWarning")
@pytest.mark.parametrize(("card", "expected", "given", "unless", "answers", "dice"), CASES)
def test_card(opening, card, expected, given, unless, answers, dice):
    game = opening.copy()
    for step in given:
        act(game, step)
    for step in unless:
        spoilt = game.copy()
        act(spoilt, step)
        spoilt.edit.hand(spoilt.power, card)
        with pytest.raises(sb.IllegalOrder, match="can be played only if"):
            spoilt.play_card(card)
    game.edit.hand(game.power, card)
    if dice:
        game.load_dice(dice)
    before = facts(game)
    game.play_card(card)
    for answer in answers:
        game.answer(answer)
    assert game.phase == "research"
    assert changes(before, facts(game)) == expected


def test_every_card_has_a_case(opening):
    assert {each.values[0] for each in CASES} == set(opening.tables.cards["card"])
