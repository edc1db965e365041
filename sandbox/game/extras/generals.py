"""Generals and heroes: joint attacks, and edits of what they leave behind."""

from sandbox.formats.names import Names
from sandbox.formats.notation import ArmyLike
from sandbox.game.editor import Editor
from sandbox.game.log import Log
from sandbox.game.queries import Queries
from sandbox.variants.anniversary2.generals.orders import JointAttack, SetBadge, SetMourning
from sandbox.variants.anniversary2.generals.staff import BADGES
from sandbox.variants.anniversary2.heroes.raising import SetRecruiting


class GeneralsOrders(Queries):
    def _joint_order(
        self, units: ArmyLike, borrowed: ArmyLike, source: str, target: str, ally: str | None
    ) -> JointAttack:
        names, find = self._names, self._names.spaces.find
        lender = names.powers.find(ally) if ally else ""
        return JointAttack(names.army(units), names.army(borrowed), find(source), find(target), lender)

    def joint_attack(
        self, units: ArmyLike, borrowed: ArmyLike, source: str, target: str, *, ally: str | None = None
    ) -> Log:
        """Attack with a general, other `units` of its power, and units `borrowed` from an ally, who is asked.

        All start in `source`. Name the `ally` where several have units there.
        """
        return self._give(self._joint_order(units, borrowed, source, target, ally))

    def joint_targets(
        self, units: ArmyLike, borrowed: ArmyLike, source: str, *, ally: str | None = None
    ) -> list[str]:
        """Every territory that `joint_attack` would accept for these units."""
        hostile = self.hostile(self._rules.board.territories)
        return self._accepted(
            (land, self._joint_order(units, borrowed, source, land, ally)) for land in hostile
        )


class GeneralsEdits(Editor):
    def general(self, space: str, badge: str, worn: bool = True, power: str | None = None) -> Log:
        """Mark one general there as "leader", "has commanded" or "recalled", or take the mark away."""
        space, badge = self._names.spaces.find(space), Names("badge", dict.fromkeys(BADGES, ())).find(badge)
        return self._apply(SetBadge(space, self._owner(power), badge, bool(worn)))

    def mourning(self, power: str, banned: bool = True, must_buy: bool = False) -> Log:
        """Say whether a lost general bans a power's placing in its next turn, and whether it must buy one."""
        return self._apply(SetMourning(self._names.powers.find(power), bool(banned), bool(must_buy)))

    def recruiting(self, space: str, marked: bool = True) -> Log:
        """Give a victory city the recruiting drive that a hero would start, or end it."""
        return self._apply(SetRecruiting(self._names.spaces.find(space), bool(marked)))
