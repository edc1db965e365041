"""The general's turn, phase by phase."""

from collections.abc import Sequence

from sandbox.bots.general.aircraft import land_aircraft
from sandbox.bots.general.answers import ANSWERS
from sandbox.bots.general.armies import advance, claim_territories, hold_strongholds
from sandbox.bots.general.attacks import Offensive
from sandbox.bots.general.basket import Basket
from sandbox.bots.general.bombing import bomb
from sandbox.bots.general.diplomacy import wars_to_start
from sandbox.bots.general.fleets import Admiralty
from sandbox.bots.general.placing import place_bid, place_purchases
from sandbox.bots.general.purchases import shop
from sandbox.bots.general.staff import Staff
from sandbox.bots.general.survey import Survey
from sandbox.bots.general.upkeep import repairs, research
from sandbox.bots.seat import Seat
from sandbox.bots.sketch import offer
from sandbox.model.orders import Answer, Buy, DeclareWar, Selection


class General:
    def play(self, seat: Seat) -> None:
        question = seat.question
        assert question is not None
        if question.form != "orders":
            decide = ANSWERS.get(question.kind)
            if decide and (choice := decide(seat.view(), question)) is not None:
                offer(seat, Answer(choice))
        elif question.kind == "research":
            if order := research(seat.view(), question.limits):
                seat.give(order)
        elif question.kind == "purchase":
            for repair in repairs(seat.view(), question.limits):
                seat.give(repair)
            _buy(seat)
        elif question.kind == "combat_move":
            _declare_wars(seat, question.limits.get("may_declare_on", ()))
            _attack(seat)
        elif question.kind == "noncombat_move":
            _manoeuvre(seat)
        elif question.kind == "mobilize":
            place_purchases(Survey(seat.view())).give(seat)
        elif question.kind == "bid":
            place_bid(Survey(seat.view()), question.limits["budget"], question.limits["prices"]).give(seat)


def _declare_wars(seat: Seat, targets: Sequence[str]) -> None:
    if targets and (chosen := wars_to_start(seat.view(), targets)):
        seat.give(DeclareWar(tuple(chosen)))


def _buy(seat: Seat) -> None:
    assert seat.question is not None
    survey, limits = Survey(seat.view()), seat.question.limits
    for economy, cash in limits["treasuries"].items():
        if basket := shop(
            survey, economy, Basket(survey.state, cash, limits["room"][economy], limits["prices"])
        ):
            seat.give(Buy(tuple(Selection(kind, count) for kind, count in basket.items()), economy))


def _attack(seat: Seat) -> None:
    offensive = Offensive(Survey(seat.view()))
    sketch = offensive.plan()
    bomb(sketch, offensive.free, [attack.target for attack in offensive.made])
    sketch.give(seat)


def _manoeuvre(seat: Seat) -> None:
    staff = Staff(Survey(seat.view()))
    claim_territories(staff)
    hold_strongholds(staff)
    Admiralty(staff).sail()
    advance(staff)
    land_aircraft(staff)
    staff.sketch.give(seat)
