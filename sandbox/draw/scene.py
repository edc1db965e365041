"""What a map shows, as plain data that knows nothing of the rules."""

from typing import Literal

from msgspec import Struct

from sandbox.model.errors import SandboxError

ArrowKind = Literal["combat", "noncombat", "landing", "raid", "strike", "retreat"]
BattleState = Literal["pending", "current", "fought"]
Mark = Literal["convoy", "kamikaze", "jungle", "fallout", "ruins", "siege", "cloud", "recruiting"]
MARKS: tuple[Mark, ...] = ("convoy", "kamikaze", "jungle", "fallout", "ruins", "siege", "cloud", "recruiting")


class MapError(SandboxError):
    """A geometry or a scene that cannot be drawn."""


class OwnerStyle(Struct, frozen=True):
    """How a power or a kind of neutral looks. `colour` is a palette key or `#rrggbb`."""

    name: str
    code: str
    colour: str
    leaning: str = ""
    """For a minor power, its alignment. The legend has one entry for all that lean alike."""


class Facility(Struct, frozen=True):
    kind: str
    damage: int = 0


class Stack(Struct, frozen=True):
    """Alike units of one power; `damaged` of the `count` are damaged."""

    power: str
    unit: str
    count: int
    damaged: int = 0
    aboard: bool = False
    submerged: bool = False
    spent: bool = False


class Convoy(Struct, frozen=True):
    """A power's movable convoy marker."""

    power: str
    active: bool = True


class Shade(Struct, frozen=True):
    """A share from 0 to 1, shown as a tint and a percentage."""

    share: float
    striped: bool = False
    tinted: bool = True
    """If not, the owner's colour stays, and the percentage is how often it is the owner."""
    figure: str = ""
    """Written in place of the percentage."""


class SpaceView(Struct, frozen=True):
    """One space. `victory_city` is the city's name, and `notes` are extra lines for the hover card."""

    name: str
    owner: str | None = None
    value: int = 0
    capital: bool = False
    victory_city: str | None = None
    impassable: bool = False
    marks: tuple[Mark, ...] = ()
    facilities: tuple[Facility, ...] = ()
    stacks: tuple[Stack, ...] = ()
    notes: tuple[str, ...] = ()
    shade: Shade | None = None
    convoys: tuple[Convoy, ...] = ()


class Arrow(Struct, frozen=True):
    route: tuple[str, ...]
    power: str
    kind: ArrowKind = "combat"


class BattleMarker(Struct, frozen=True):
    space: str
    state: BattleState = "pending"


class Crossing(Struct, frozen=True):
    """A border between two sea zones that a gun of `power` covers."""

    zones: tuple[str, str]
    power: str


class Scene(Struct, frozen=True):
    """Everything on the map. A space that is left out is drawn empty and unowned."""

    spaces: tuple[SpaceView, ...] = ()
    styles: tuple[OwnerStyle, ...] = ()
    arrows: tuple[Arrow, ...] = ()
    battles: tuple[BattleMarker, ...] = ()
    shading: str = ""
    """What the spaces' shades measure. With it, the owners' colours fade."""
    stripes: str = ""
    """What a striped shade means."""
    crossings: tuple[Crossing, ...] = ()
    caption: str = ""
    """Written above the legend."""
    scale: str = "0 to 100%"
    """What the lightest and the darkest shade stand for."""
