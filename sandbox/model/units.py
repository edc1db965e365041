"""Units on the board. Alike units are one group, and a space holds an immutable stack of groups."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from msgspec import Struct
from msgspec.structs import replace

MAX_UNITS_IN_ORDER: Final = 10_000

# Flags. All of them are wiped when the turn ends.
ACTED: Final = 1  # moved, loaded or fought before the noncombat move
DONE: Final = 2  # can go nowhere else this turn
BOARDED: Final = 4  # cargo that came aboard this turn
ESCAPED: Final = 8  # a ship that began its move in a hostile zone
BLITZED: Final = 16
CAPTURED: Final = 32
SUBMERGED: Final = 64
WITHDRAWN: Final = 128  # over the battle space, but out of the battle
COMMITTED: Final = 256  # may not retreat
HIT: Final = 512  # a casualty that fires until the round ends
STRUCK: Final = 1024  # a casualty that leaves before the ordinary fire
BOMBARDED: Final = 2048
DROPPING: Final = 4096  # a bomber that releases its payload this round
AIRBORNE: Final = 8192  # an aircraft that is in the air in a battle
HIDING: Final = 16384  # infantry that sits out this round of a jungle battle
ABSTAINING: Final = 32768  # a bystander that stays out of the battle
BLOODED: Final = 65536  # an aircraft that has been through a round of this battle
STEALTHY: Final = 131072  # an aircraft that nothing can fire at this round
EMPTIED: Final = 262144  # a bomber that has dropped its payload
PARACHUTED: Final = 524288  # dropped from a bomber in the round before
HALTED: Final = 1048576  # a ship stopped by a blockade
LENT: Final = 2097152  # an ally's unit that the mover commands this turn
UNSCATHED: Final = 1 << 29  # fires as if undamaged until this phase of the round ends
CASUALTY: Final = HIT | STRUCK


class Unit(Struct, frozen=True, order=True, cache_hash=True, omit_defaults=True, gc=False):
    """The key of a group: everything that can tell two units apart."""

    power: str
    kind: str
    damage: int = 0
    cargo: tuple["Unit", ...] = ()
    spent: int = 0
    """Movement used this turn. It starts below zero when a base lends range."""
    flags: int = 0
    came_from: str = ""
    """The space it last stepped from this turn."""
    origin: str = ""
    """Where it began the turn, kept only where a rule depends on that."""
    mission: str = ""
    """What it is doing besides fighting where it stands: "assault", "raid" and the like."""
    target: str = ""
    flak: tuple[str, ...] = ()
    """Territories on its route whose guns have yet to fire at it."""
    aloft: tuple["Unit", ...] = ()
    """What has left it for a battle and may come back: a defending carrier's aircraft, or landed troops."""
    aim: str = ""
    """What it does in this round of a battle, if not to fire at the surface."""
    strike: int = 0
    """The number of the long range, nuclear or aimed attack that it is to deliver."""
    marked: int = 0
    """The number of the aimed attack that has singled it out."""
    course: tuple[str, ...] = ()
    """The zones still ahead of a ship that waits to hear whether it is let through."""
    wake: tuple[str, ...] = ()
    """A ship's route while it may yet be called back along it; for cargo, the part sailed before boarding."""
    paid: tuple[str, ...] = ()
    """The territories whose toll an aircraft has paid this turn."""
    badges: tuple[str, ...] = ()
    """What sets it apart for longer than a turn, such as "leader"."""

    def badged(self, badge: str, worn: bool = True) -> "Unit":
        badges = {*self.badges, badge} if worn else set(self.badges) - {badge}
        return replace(self, badges=tuple(sorted(badges)))

    def flagged(self, flags: int) -> "Unit":
        return replace(self, flags=self.flags | flags)

    def unflagged(self, flags: int) -> "Unit":
        return replace(self, flags=self.flags & ~flags)

    def carrying(self, cargo: Iterable["Unit"]) -> "Unit":
        return replace(self, cargo=tuple(sorted(cargo)))

    def rested(self) -> "Unit":
        """The unit as it stands between turns."""
        return _rested(self)


@lru_cache(maxsize=2048)
def _rested(unit: Unit) -> Unit:
    return Unit(
        unit.power, unit.kind, unit.damage, tuple(sorted(map(_rested, unit.cargo))), badges=unit.badges
    )


Group = tuple[Unit, int]
Stack = tuple[Group, ...]


def stacked(groups: Iterable[Group]) -> Stack:
    """Merge alike groups, drop empty ones and sort, so that equal forces are equal stacks."""
    counts: dict[Unit, int] = {}
    for unit, count in groups:
        counts[unit] = counts.get(unit, 0) + count
    assert not counts or min(counts.values()) >= 0, "took more units than there are"
    return tuple(sorted([group for group in counts.items() if group[1]]))


def with_more(stack: Stack, unit: Unit, count: int) -> Stack:
    """The stack with so many more of a unit, or fewer."""
    for at, (each, there) in enumerate(stack):
        if each.kind == unit.kind and each == unit:
            assert there + count >= 0, "took more units than there are"
            return stack[:at] + (((each, there + count),) if there + count else ()) + stack[at + 1 :]
    assert count >= 0, "took more units than there are"
    at = bisect_left(stack, (unit,))
    return (*stack[:at], (unit, count), *stack[at:]) if count else stack


@lru_cache(maxsize=1024)
def is_rested(stack: Stack) -> bool:
    return all(unit.rested() == unit for unit, _ in stack)


def size(groups: Iterable[Group]) -> int:
    total = 0
    for _, count in groups:
        total += count
    return total


def with_cargo(groups: Iterable[Group]) -> list[Group]:
    found = []
    for group in groups:
        found.append(group)
        if group[0].cargo:
            found += [(carried, group[1]) for carried in group[0].cargo]
    return found


def tally(groups: Iterable[Group]) -> dict[str, int]:
    """How many there are of each kind, cargo left out."""
    counts: dict[str, int] = {}
    for unit, count in groups:
        counts[unit.kind] = counts.get(unit.kind, 0) + count
    return counts


def census(groups: Iterable[Group]) -> Counter[str]:
    """A `tally` to do arithmetic with."""
    return Counter(tally(groups))
