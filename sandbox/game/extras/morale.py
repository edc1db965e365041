"""Morale, territory management and the victory clocks."""

from sandbox.formats.notation import whole_number
from sandbox.game.editor import Editor
from sandbox.game.log import Log
from sandbox.game.queries import Queries
from sandbox.rules.accounts import standings
from sandbox.variants.coldwar1955.home_front.morale import HIGHEST, LOWEST
from sandbox.variants.coldwar1955.home_front.orders import Manage, SetClock, SetMorale


class MoraleOrders(Queries):
    def morale(self, power: str) -> int | None:
        """From 1 to 10, or None for a power that has no morale."""
        return standings(self._state())[self._names.powers.find(power)].get("morale")

    def manage(self, amount: int) -> Log:
        """Make the Pact's payment for territory management this turn: 0, 10, 20, 40, 60 or 80 IPCs."""
        return self._give(Manage(whole_number(amount, "The payment for territory management")))


class MoraleEdits(Editor):
    def morale(self, power: str, level: int) -> Log:
        """Set the morale of NATO or the Pact. What has happened since its last survey still counts."""
        return self._apply(
            SetMorale(self._names.powers.find(power), whole_number(level, "Morale", LOWEST, HIGHEST))
        )

    def clock(self, power: str, rounds: int) -> Log:
        """Set the unbroken rounds on the victory clock of NATO or the Pact."""
        return self._apply(SetClock(self._names.powers.find(power), whole_number(rounds, "A victory clock")))
