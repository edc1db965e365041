"""Samples and random inputs for the TripleA readers, shared by the tests and the long fuzzing run."""

import re
from collections import Counter
from pathlib import Path
from xml.sax.saxutils import quoteattr

import sandbox as sb
from sandbox.formats.triplea.game_file import parse_game_file
from sandbox.game.triplea.importing import game_from
from sandbox.model.units import with_cargo

FOLDER = Path(__file__).parent / "data" / "triplea"
EXPORT = (FOLDER / "export.xml").read_text()
SUMMARY = (FOLDER / "summary.txt").read_text()

_SCRAPS = (
    *(
        "",
        " ",
        "\n",
        "0",
        "-1",
        "7",
        "999999",
        "9" * 30,
        "1.5",
        "\N{ARABIC-INDIC DIGIT THREE}",
        "\0",
        "\ud800",
    ),
    *("<", ">", "&", '"', "&#0;", "</game>", "<a>", "<!--", "]]>", ":", ";", ",", " and ", "no units"),
    *(
        "infantry",
        "transport",
        "carrier",
        "fighter",
        "factory",
        "factory_upgrade",
        "aaGun",
        "Sahara",
        "Himalayas",
    ),
    *(
        "Germans",
        "British",
        "Neutral_True",
        "Dutch",
        "UK_Pacific",
        "Chinese",
        "5 Sea Zone",
        "Russia",
        "Spain",
    ),
)
_LINES = (
    *("Bid Placement - Germans", "Politics - Japanese", "Turn Complete - Russians", "Round: 2", "Round: 0"),
    *("Airborne Attack Move - Germans", "Combat - Germans", "Place Units - Chinese", "Battle in 5 Sea Zone"),
    *("Strategic bombing raid in Germany", "Air Battle in Russia", "2 bombers killed by AA"),
    *("Rocket attack in Germany costs: 4", "Bombing raid in Germany rolls: 4 and costs: 4 PUs."),
    *(
        "Germans take Spain from Neutral",
        "1 submarine owned by the Germans submerged",
        "retreated to Germany",
    ),
    *(
        "Russians spend 5 on tech rolls",
        "Russians activating Jet Power",
        "1 factory_upgrade placed in Germany",
    ),
    *("Germans repair damage of 2x factory", "Germans retains 3 PUS not spent in bid phase"),
    "Changing Relationship for Germans and Russians from Neutrality to War",
    "British scrambles 2 units out of United Kingdom to defend against the attack in 6 Sea Zone",
    "1 fighter could not land in Russia and was removed",
    "1 fighter owned by the British forced to land in Russia",
    "EDIT: Adding units owned by Germans to Russia: 1 armour",
    "EDIT: Removing units owned by Germans from Germany: 1 infantry",
    "EDIT: Changing ownership of Russia from Russians to Germans",
    "EDIT: Changing PUs for Germans from 40 to 0",
    "EDIT: Changing unit hit damage for these British owned units to: battleship = 1 in 2 Sea Zone",
)


def opened(text, **settings):
    return game_from(parse_game_file(text.encode(errors="replace"), "test.xml"), "test.xml", **settings)


def facts(game):
    """All that a summary or a game file can say of a position."""
    at = game._position
    units = Counter()
    for space, stack in at.units.items():
        for unit, count in with_cargo(stack):
            units[space, unit.power, unit.kind, unit.damage] += count
    wars = {power: at.wars[power] & set(game.powers) for power in game.powers}
    return {"units": units, "owners": at.owner, "cash": at.treasury, "techs": at.techs, "wars": wars}


def mangled(text, random):
    """A few slips: words replaced, borrowed or cut off, and lines dropped, repeated, moved or added."""
    lines = text.split("\n")
    for _ in range(random.randint(1, 4)):
        at, other, slip = random.randrange(len(lines)), random.choice(lines), random.randrange(9)
        words = re.split(r'([ "])', lines[at])
        if slip < 3:
            words[random.randrange(len(words))] = random.choice(_SCRAPS)
            lines[at] = "".join(words)
        elif slip == 3:
            names = re.findall(
                r'(?:(?<=from )|(?<= to )|(?<= in )|(?<=="))[A-Z0-9][^";:]*?(?= to | via |"|$)', text
            )
            if mine := [name for name in names if name in lines[at]]:
                lines[at] = lines[at].replace(random.choice(mine), random.choice(names))
        elif slip == 4:
            lines[at] = lines[at][: random.randint(0, len(lines[at]))]
        elif slip == 5:
            lines[at] = ""
        elif slip == 6:
            lines.insert(at, random.choice((other, lines[at])))
        elif slip == 7:
            lines.insert(at, random.choice(_LINES))
        elif random.random() < 0.3:
            lines = lines[: at + 1]
    return random.choice("\n\n\n ").join(lines)


def game_xml(game, title):
    """The position as a game file, written without the reader's own table of names."""
    at, rules = game._position, game._rules

    def player(name):
        return re.sub(r"\W", "_", name)

    def rows(tag, items):
        return "".join(
            f"<{tag} {' '.join(f'{key}={quoteattr(str(value))}' for key, value in item.items())}/>\n"
            for item in items
        )

    placed = (
        {"unitType": kind, "territory": space, "quantity": count, "owner": player(power), "hitsTaken": damage}
        for (space, power, kind, damage), count in facts(game)["units"].items()
    )
    owners = ({"territory": space, "owner": player(owner)} for space, owner in at.owner.items() if owner)
    cash = (
        {"player": player(e.replace("UK Europe", "British")), "resource": "PUs", "quantity": n}
        for e, n in at.treasury.items()
    )
    relations = (
        {
            "player1": player(one),
            "player2": player(other),
            "type": "War" if other in at.wars[one] else "Peace",
        }
        for one in game.powers
        for other in game.powers
    )
    techs = "".join(
        f'<attachment name="techAttachment" attachTo="{player(power)}">'
        f"{rows('option', ({'name': tech, 'value': 'true'} for tech in sorted(known)))}</attachment>\n"
        for power, known in at.techs.items()
    )
    return f"""<game><info name="{title}"/>
<map>{rows("territory", ({"name": space} for space in rules.board.spaces))}</map>
<playerList>{rows("player", ({"name": player(name)} for name in rules.owners))}</playerList>
<gamePlay><offset round="{at.round - 1}"/></gamePlay><attachmentList>{techs}</attachmentList>
<initialize><ownerInitialize>{rows("territoryOwner", owners)}</ownerInitialize>
<unitInitialize>{rows("unitPlacement", placed)}</unitInitialize>
<resourceInitialize>{rows("resourceGiven", cash)}</resourceInitialize>
<relationshipInitialize>{rows("relationship", relations)}</relationshipInitialize></initialize></game>"""


def posted_turns(variant, seed, turns, bots="random"):
    """For each turn that bots play: the game before it, its forum text, and the game after it."""
    game = sb.new_game(variant, seed=seed)
    for _ in range(turns):
        before = game.copy()
        game.play(turns=1, bots=bots)
        if game.result:
            return
        yield before, game.forum_text(before.round, before.power), game.copy()


def check_any_summary(before, text):
    """A result or a SandboxError; the game can go on; and one undo takes it all back."""
    game = before.copy()
    try:
        report = game.replay(text)
    except sb.SandboxError:
        assert game.moment == before.moment
        return
    for remark in filter(None, (report.stopped, *report.flags)):
        assert 1 <= remark.line <= text.count("\n") + 1
    assert min(game._position.treasury.values()) >= 0
    # A combat move that the text breaks off in may have loose ends, as one by hand may.
    if not game.result and game.phase != "combat_move":
        game.copy().end_turn()
    if game.moment != before.moment:
        game.undo()
        assert game._position == before._position


def check_any_xml(text):
    try:
        game = opened(text, seed=1)
    except sb.SandboxError:
        return
    assert game.triplea_notes
    if not game.result:
        game.end_turn()
