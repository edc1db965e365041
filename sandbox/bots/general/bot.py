"""The general's turn, phase by phase."""

from dataclasses import dataclass
from functools import partial

from sandbox.bots.general import atomics, commerce, officers
from sandbox.bots.general.air_bridge import fly_infantry
from sandbox.bots.general.air_cover import stand_by
from sandbox.bots.general.aircraft import guard_airfields, land_aircraft
from sandbox.bots.general.answers import ANSWERS
from sandbox.bots.general.armies import advance, claim_territories, hold_strongholds
from sandbox.bots.general.attacks import Offensive
from sandbox.bots.general.basket import Basket
from sandbox.bots.general.blockade import disrupt_convoys
from sandbox.bots.general.bombing import bomb
from sandbox.bots.general.diplomacy import wars_to_start
from sandbox.bots.general.dockyards import put_in_for_repairs
from sandbox.bots.general.fleets import Admiralty
from sandbox.bots.general.home_affairs import gift, new_works, next_venture
from sandbox.bots.general.home_guard import tether
from sandbox.bots.general.operations import add_operations
from sandbox.bots.general.placing import place_bid, place_purchases
from sandbox.bots.general.purchases import shop
from sandbox.bots.general.script import follow
from sandbox.bots.general.sorties import plan_sorties
from sandbox.bots.general.staff import Staff
from sandbox.bots.general.superpower import brinkmanship
from sandbox.bots.general.superpower.budget import commitments
from sandbox.bots.general.superpower.laboratories import develop
from sandbox.bots.general.superpower.riposte import group_moves
from sandbox.bots.general.survey import Survey
from sandbox.bots.general.temper import Temper
from sandbox.bots.general.timetable import on_time
from sandbox.bots.general.upkeep import repairs, research
from sandbox.bots.general.war_effort import aid, as_partner, scorch, tokens
from sandbox.bots.general.works import next_work, place_bases
from sandbox.bots.landings import finish_landings
from sandbox.bots.seat import Seat
from sandbox.model.orders import Answer, Buy, DeclareWar, Selection
from sandbox.tactics.sketch import Sketch


@dataclass(frozen=True, repr=False, kw_only=True)
class General(Temper):
    """The built-in player. Its arguments are its temper: see docs/bots.md."""

    def play(self, seat: Seat) -> None:
        question = seat.question
        assert question is not None
        if question.form != "orders":
            research_work = partial(develop, share=self.research)
            decide = research_work if question.kind == "research" else ANSWERS.get(question.kind)
            if decide and (choice := decide(seat.view(), question)) is not None:
                if question.kind == "declare_war":
                    choice = dict.fromkeys(on_time(seat.view(), choice, (), self.war_in), 1)
                seat.offer(Answer(choice))
        elif not follow(seat, self.purchases, self.opening):
            return
        elif question.kind == "research":
            if order := (tokens if "tokens" in question.limits else research)(
                seat.view(), question.limits, self.research
            ):
                seat.give(order)
        elif question.kind == "purchase":
            _maintain(seat, self)
            if _venture(seat):
                _buy(seat, self)
        elif question.kind == "bombing" and "raid" in question.limits["orders"]:
            seat.give_all(plan_sorties(seat.view(), question.limits))
        elif question.kind == "combat_move":
            _declare_wars(seat, self)
            finish_landings(seat)
            _attack(seat, self)
            _shell(seat)
        elif question.kind == "second_strike":
            _declare_wars(seat, self)
            _retaliate(seat, self)
        elif question.kind == "noncombat_move":
            _manoeuvre(seat, self)
        elif question.kind == "mobilize":
            _place(seat, self)
        elif question.kind == "bid":
            seat.give_all(
                place_bid(
                    Survey(seat.view(), self), question.limits["budget"], question.limits["prices"]
                ).orders
            )


def _declare_wars(seat: Seat, temper: Temper) -> None:
    limits = seat.limits
    if not (targets := limits.get("may_declare_on")):
        return
    if "provoked_by" in limits:
        chosen = brinkmanship.wars_to_start(seat.view(), limits, seat.random)
    else:
        chosen = wars_to_start(seat.view(), targets)
    if chosen := on_time(seat.view(), chosen, targets, temper.war_in):
        seat.give(DeclareWar(tuple(chosen)))


def _shell(seat: Seat) -> None:
    if seat.limits.get("launchers"):
        sketch = Sketch(seat.view())
        for order in brinkmanship.shelling(sketch.state, seat.limits):
            sketch.attempt(order)
        seat.give_all(sketch.orders)


def _retaliate(seat: Seat, temper: Temper) -> None:
    if seat.limits.get("weapons"):
        sketch = Sketch(seat.view())
        if any(sketch.add(order) for order in brinkmanship.retaliation(sketch.state, seat.limits)):
            seat.give_all(sketch.orders)
    if seat.limits.get("groups_left"):
        seat.give_all(group_moves(Survey(seat.view(), temper), seat.limits))


def _maintain(seat: Seat, temper: Temper) -> None:
    if "conquests" in seat.limits:
        for order in commitments(seat.view(), seat.limits, seat.random, temper.management):
            seat.offer(order)
    for repair in repairs(seat.view(), seat.limits):
        seat.offer(repair)
    for help_given in aid(seat.limits):
        seat.offer(help_given)


def _venture(seat: Seat) -> bool:
    """Returns whether the phase is still open, and no other power has to answer first."""
    while "may_court" in seat.limits and (order := next_venture(seat.view(), seat.limits)):
        if not seat.offer(order):
            break
    return "treasuries" in seat.limits


def _buy(seat: Seat, temper: Temper) -> None:
    for order in officers.first_purchases(seat.view(), seat.limits):
        seat.offer(order)
    if "must_buy" in seat.limits:
        return
    if bomb_order := atomics.bomb_to_buy(seat.view(), seat.limits):
        seat.offer(bomb_order)
    survey, limits = Survey(seat.view(), temper), seat.limits
    if (work := next_work(survey, limits)) and seat.offer(work):
        survey, limits = Survey(seat.view(), temper), seat.limits
    for economy in limits["treasuries"]:
        if basket := shop(survey, economy, Basket(survey.state, economy, limits)):
            basket = officers.specialised(survey, officers.refitted(survey.state, basket, limits), limits)
            seat.give(Buy(tuple(Selection(kind, count) for kind, count in basket.items()), economy))
    if works := next(new_works(survey, seat.limits), None):
        seat.give(works)


def _place(seat: Seat, temper: Temper) -> None:
    survey = Survey(seat.view(), temper)
    for base in list(place_bases(survey)):
        seat.offer(base)
        survey = Survey(seat.view(), temper)
    seat.give_all(place_purchases(survey).orders)


def _attack(seat: Seat, temper: Temper) -> None:
    if "bombs" in seat.limits:
        seat.give_all(atomics.strikes(seat.view(), seat.limits))
    offensive = Offensive(Survey(seat.view(), temper))
    sketch = add_operations(offensive, offensive.plan(), seat.limits)
    bomb(sketch, offensive.free, offensive.airfields, [attack.target for attack in offensive.made])
    seat.give_all(sketch.orders)


def _manoeuvre(seat: Seat, temper: Temper) -> None:
    if "bombs" in seat.limits:
        seat.give_all(atomics.deployments(seat.view(), seat.limits))
        if "orders" not in seat.limits:
            return
    staff = Staff(Survey(seat.view(), temper))
    tether(staff.survey, staff.free("land"))
    for shift in commerce.shifts(staff.survey, seat.limits):
        staff.sketch.add(shift)
    claim_territories(staff)
    hold_strongholds(staff)
    disrupt_convoys(staff)
    put_in_for_repairs(staff)
    Admiralty(staff).sail()
    stand_by(staff)
    if "airlift" in seat.limits:
        fly_infantry(staff.survey, staff.sketch, [*staff.free("air"), *staff.free("land")])
    guard_airfields(staff)
    advance(staff)
    land_aircraft(staff)
    seat.give_all(staff.sketch.orders)
    for partner in seat.view().commanded[1:] if "orders" in seat.limits else ():
        staff = Staff(Survey(as_partner(seat.view(), partner), temper))
        advance(staff)
        land_aircraft(staff)
        for order in staff.sketch.orders:
            seat.offer(order)
    for demolition in scorch(seat.view(), seat.limits) if "dismantle" in seat.limits else ():
        seat.offer(demolition)
    if seat.limits.get("transfers") and (transfer := gift(Survey(seat.view(), temper), seat.limits)):
        seat.offer(transfer)
