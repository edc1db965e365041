"""What a TripleA game XML says, still in TripleA's names."""

import codecs
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from sandbox.formats.triplea.safe_xml import Element, read_elements
from sandbox.model.board import MAX_SPACES
from sandbox.model.errors import FileError
from sandbox.model.units import MAX_UNITS_IN_ORDER

MAX_PLAYERS = 100
EXPORT_STEPS = (
    "a TripleA save, which only TripleA can open. Load it there, choose Export, then "
    '"Export game.xml File (Beta)", and open that XML file here.'
)


class Placed(NamedTuple):
    unit: str
    count_: int
    player: str
    territory: str
    """Empty for units that are bought and wait to be placed."""
    damage: int


@dataclass
class GameFile:
    title: str = ""
    round: int | None = None
    """Only an export says."""
    territories: list[str] = field(default_factory=list)
    borders: list[tuple[str, str]] = field(default_factory=list)
    players: list[str] = field(default_factory=list)
    owners: dict[str, str] = field(default_factory=dict)
    units: list[Placed] = field(default_factory=list)
    resources: dict[tuple[str, str], int] = field(default_factory=dict)
    """By player and resource."""
    relationships: list[tuple[str, str, str]] = field(default_factory=list)
    """Two players and the name of what they are to each other."""
    attachments: dict[str, dict[str, dict[str, str]]] = field(default_factory=dict)
    """By the kind of attachment and what it is attached to, its options."""
    prices: dict[str, set[int]] = field(default_factory=dict)
    """Every price at which a unit is sold."""
    properties: dict[str, str] = field(default_factory=dict)


def is_xml(content: bytes) -> bool:
    wide = content[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
    start = content[:4096].decode("utf-16" if wide else "utf-8-sig", errors="replace")
    return bool(re.match(r"\s*<(\?xml|!DOCTYPE game|!--|game\b)", start))


def parse_game_file(content: bytes, where: str) -> GameFile:
    elements = read_elements(content, where)
    if elements[0].tag != "game":
        raise FileError(
            f"{where}: not a TripleA game, which begins with <game>, not <{elements[0].tag[:40]}>."
        )
    reader = _Reader(where)
    for element in elements:
        reader.take(element)
    game = reader.game
    if not game.territories or not game.players:
        raise FileError(f"{where}: a TripleA game lists its territories and its players, and this does not.")
    for count, most, what in (
        (len(game.territories), MAX_SPACES, "spaces"),
        (len(game.players), MAX_PLAYERS, "players"),
        (sum(each.count_ for each in game.units), MAX_UNITS_IN_ORDER, "units"),
    ):
        if count > most:
            raise FileError(f"{where}: {count:,} {what} is more than the limit of {most:,}.")
    return game


class _Reader:
    def __init__(self, where: str) -> None:
        self.where = where
        self.game = GameFile()
        self.options: dict[str, str] = {}
        self.price = 0

    def _text(self, element: Element, name: str) -> str:
        if not (value := element.attributes.get(name)):
            raise FileError(f"{self.where}, line {element.line}: <{element.tag}> has no {name}.")
        return value[:200]

    def _number(self, element: Element, name: str, default: int | None = None) -> int:
        if default is not None and name not in element.attributes:
            return default
        if not (number := re.fullmatch(r"([0-9]{1,6})(\.0*)?", text := self._text(element, name))):
            problem = f"{name} must be a whole number from 0 to 999,999, not {text!r}"
            raise FileError(f"{self.where}, line {element.line}: {problem}.")
        return int(number[1])

    def _placed(self, element: Element, player: str, territory: str) -> None:
        damage = self._number(element, "hitstaken", 0) + self._number(element, "unitdamage", 0)
        if count := self._number(element, "quantity"):
            self.game.units.append(Placed(self._text(element, "unittype"), count, player, territory, damage))

    def take(self, element: Element) -> None:
        game, given = self.game, element.attributes

        def text(name: str) -> str:
            return self._text(element, name)

        match element.parent, element.tag:
            case "game", "info":
                game.title = given.get("name", "")[:200]
            case "gameplay", "offset":
                game.round = self._number(element, "round") + 1
            case "map", "territory":
                game.territories.append(text("name"))
            case "map", "connection":
                game.borders.append((text("t1"), text("t2")))
            case "playerlist", "player":
                game.players.append(text("name"))
            case "ownerinitialize", "territoryowner":
                game.owners[text("territory")] = text("owner")
            case "unitinitialize", "unitplacement":
                self._placed(element, given.get("owner", "")[:200], text("territory"))
            case "unitinitialize", "heldunits":
                self._placed(element, text("player"), "")
            case "resourceinitialize", "resourcegiven":
                key = text("player"), text("resource")
                game.resources[key] = game.resources.get(key, 0) + self._number(element, "quantity")
            case "relationshipinitialize", "relationship":
                game.relationships.append((text("player1"), text("player2"), text("type")))
            case _, "attachment" | "attatchment":  # as old files spell it
                kind = given.get("name", "").replace("Attatch", "Attach").partition("Attachment")[0]
                holder = given.get("attachto") or given.get("attatchto", "")
                self.options = game.attachments.setdefault(kind, {}).setdefault(holder[:200], {})
            case "attachment" | "attatchment", "option":
                self.options[text("name")] = given.get("value", "")[:200]
            case "productionrule", "cost" if given.get("resource") == "PUs":
                self.price = self._number(element, "quantity")
            case "productionrule", "result":
                game.prices.setdefault(text("resourceorunit"), set()).add(self.price)
            case "propertylist", "property" if "name" in given:
                game.properties[text("name")] = given.get("value", "")[:200]
            case "initialize", tag if not tag.endswith("initialize"):
                raise FileError(
                    f"{self.where}, line {element.line}: <{tag[:40]}> is not a part of a position."
                )
            case parent, tag if parent.endswith("initialize") and parent != "initialize":
                raise FileError(
                    f"{self.where}, line {element.line}: <{tag[:40]}> does not belong in <{parent[:40]}>."
                )
