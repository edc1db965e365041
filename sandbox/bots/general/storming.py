"""A fixed order to attack one space with all that can reach it, if the odds are good enough."""

from sandbox.bots.seat import Seat
from sandbox.model.orders import DeclareWar, Note
from sandbox.rules.wording import percent


def storm(seat: Seat, target: str, least_chance: float) -> None:
    # Imported here because the odds solver is slow to load, and the general otherwise does without it.
    from sandbox.odds.on_board import Method
    from sandbox.tactics.threats import attacks_by

    attack = next(attacks_by(seat.view(), seat.power, [target], Method(runs=200), this_round=True), None)
    if attack is None or any(isinstance(order, DeclareWar) for order in attack.orders):
        return
    goes = attack.chance >= least_chance
    verb = "storms" if goes else "does not storm"
    seat.give(Note(f"{seat.power} {verb} {target}: its chance is {percent(attack.chance)}."))
    if goes:
        seat.give_all(attack.orders)
