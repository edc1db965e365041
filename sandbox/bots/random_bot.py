"""A bot that tries every kind of legal order. It is for testing rules, not for winning."""

from collections import Counter
from collections.abc import Mapping
from random import Random
from typing import Any

from sandbox.bots import (
    random_commands,
    random_operations,
    random_sorties,
    random_statecraft,
    random_war_effort,
)
from sandbox.bots.landings import finish_landings
from sandbox.bots.random_moves import RandomMoves
from sandbox.bots.seat import Seat
from sandbox.model.orders import (
    Answer,
    AskPassage,
    Buy,
    Court,
    DeclareWar,
    Order,
    Place,
    Repair,
    Research,
    Selection,
    Upgrade,
    army_from,
)
from sandbox.model.questions import Question, quota_room
from sandbox.tactics.sketch import Sketch
from sandbox.variants.classic_house.orders import Build, Surrender


class RandomBot:
    def play(self, seat: Seat) -> None:
        question = seat.question
        assert question is not None
        if question.form != "orders":
            _answer(seat, question)
            return
        orders, limits = question.limits["orders"], question.limits
        for order in random_war_effort.orders(limits, seat.random):
            seat.offer(order)
        if "research" in orders and "tokens" not in limits:
            _research(seat, limits)
        if "buy" in orders:
            for order in random_statecraft.spending(limits, seat.random):
                seat.offer(order)
            if _venture(seat, limits):
                return
            _maintain(seat, limits)
            if "must_buy" in limits and seat.random.random() < 0.8:
                seat.offer(Buy((Selection(limits["must_buy"], 1),)))
            _buy(seat)
        if question.kind == "combat_move":
            finish_landings(seat)
            if "orders" not in seat.limits:
                return
        if question.kind == "bombing":
            for order in random_sorties.sorties(seat.view(), limits, seat.random):
                seat.offer(order)
        elif {"move", "nuke"} & set(orders) and not _negotiate(seat, limits):
            if any(map(seat.offer, random_commands.joint_attacks(seat.view(), limits, seat.random))):
                return
            _convoys(seat)
            _strike(seat)
            if "move" in orders and "orders" in seat.limits:
                seat.give_all(RandomMoves(seat.view(), seat.random, orders).make().orders)
            if seat.limits.get("transfers") and seat.random.random() < 0.3:
                seat.offer(random_sorties.gift(seat.limits, seat.random))
        if "place" in orders:
            _place(seat, limits)


def _answer(seat: Seat, question: Question) -> None:
    random = seat.random
    # Not every answer within the limits is legal: a ship is damaged before it sinks, for one.
    if question.form == "choice":
        # Leaning to the default lets battles go on for some rounds.
        if random.random() < 0.4:
            seat.offer(Answer(random.choice(question.limits["options"])))
        return
    for _ in range(3):
        if seat.offer(Answer(_picked(question.limits, random))):
            return


def _picked(limits: Mapping[str, Any], random: Random) -> dict[str, int]:
    labels = [option["label"] for option in limits["options"] for _ in range(option["max"])]
    picked = random.sample(labels, random.randint(limits["min"], limits["max"]))
    costs = {option["label"]: option.get("cost", 0) for option in limits["options"]}
    while sum(costs[label] for label in picked) > limits.get("budget", 0):
        picked.pop()
    return dict(Counter(picked))


def _research(seat: Seat, limits: Mapping[str, Any]) -> None:
    random = seat.random
    if random.random() < 0.25:
        dice = random.randint(1, min(limits["max_dice"], 4))
        payers = random.choices(list(limits["treasuries"]), k=dice) if random.random() < 0.5 else []
        shares = {payer: count * limits["die_cost"] for payer, count in Counter(payers).items()}
        seat.offer(Research(dice, random.choice(limits["technologies"] or [""]), shares))


def _maintain(seat: Seat, limits: Mapping[str, Any]) -> None:
    random = seat.random
    for job in limits.get("repairs", ()):
        part = Repair(job["space"], job["facility"], random.randint(1, job["damage"]))
        if random.random() < 0.7:
            seat.offer(random.choice((part, Repair(job["space"]))))
    for space in limits.get("upgrades", ()):
        if random.random() < 0.2:
            seat.offer(Upgrade(space))


def _venture(seat: Seat, limits: Mapping[str, Any]) -> bool:
    """Returns whether another question has come up, which ends the bot's say for now."""
    random = seat.random
    chances: list[tuple[float, Order]] = [(0.004, Surrender())] if limits.get("may_surrender") else []
    chances += [(0.2, Court(offer["territory"])) for offer in limits.get("may_court", ())]
    chances += [(0.6, Repair(j["space"], j["unit"], 1, j["power"])) for j in limits.get("ship_repairs", ())]
    chances += [
        (0.1, Build(k, random.choice(list(sites)))) for k, sites in limits.get("may_build", {}).items()
    ]
    for chance, order in chances:
        given = random.random() < chance and seat.offer(order)
        if given and (isinstance(order, Surrender) or "treasuries" not in seat.limits):
            return True
    return False


def _negotiate(seat: Seat, limits: Mapping[str, Any]) -> bool:
    """Declare wars and ask for passage. Returns whether another power must answer before any move."""
    random = seat.random
    chance = {each: 0.3 if each in seat.rules.powers else 0.02 for each in limits.get("may_declare_on", ())}
    if targets := tuple(target for target in chance if random.random() < chance[target]):
        seat.offer(DeclareWar(targets))
    passages = [passage for passage in limits.get("may_ask_for", ()) if random.random() < 0.3]
    return bool(passages) and seat.offer(AskPassage(passages[0]))


def _convoys(seat: Seat) -> None:
    if "convoys" in seat.limits or "convoy_shifts" in seat.limits:
        sketch = Sketch(seat.view())
        for order in random_commands.convoy_orders(sketch.state, seat.limits, seat.random):
            sketch.attempt(order)
        seat.give_all(sketch.orders)


def _strike(seat: Seat) -> None:
    if random_operations.ORDERS.intersection(seat.limits["orders"]):
        seat.give_all(random_operations.sketch_operations(seat.view(), seat.limits, seat.random).orders)
    limits = seat.limits
    if "airlift" in limits or "launchers" in limits:
        state = seat.view()
        sketch = Sketch(state)
        for order in random_sorties.jumps(state, seat.random) if "airlift" in limits else ():
            sketch.attempt(order)
        for source in (random_statecraft.strikes, random_statecraft.manoeuvres):
            for order in source(state, limits, seat.random):
                sketch.attempt(order)
        seat.give_all(sketch.orders)


def _buy(seat: Seat) -> None:
    assert seat.question is not None
    limits = seat.question.limits
    random, prices, types = seat.random, limits["prices"], seat.rules.unit_types
    for economy, cash in limits["treasuries"].items():
        basket = Counter[str]()
        # Now and then one too many, to meet the rule on units that cannot be placed.
        for _ in range(limits["room"][economy] + (random.random() < 0.1)):
            if not (
                kinds := [
                    kind
                    for kind, price in prices.items()
                    if price <= cash and quota_room(limits, kind, basket) > 0
                ]
            ):
                break
            weights = [
                0.3 if types[k].domain == "facility" else 1 + ("hold" in types[k].traits) for k in kinds
            ]
            [kind] = random.choices(kinds, weights)
            basket[kind] += 1
            cash -= prices[kind]
            if "paired" in types[kind].traits:
                # It is sold only with one of the kind that it counts as, and dropped if that is too dear.
                partner = types[kind].parent
                basket += Counter([partner]) if prices[partner] <= cash else Counter({kind: -1})
                cash -= prices[partner]
        if basket:
            seat.offer(Buy(army_from(basket), economy))


def _place(seat: Seat, limits: Mapping[str, Any]) -> None:
    random, state = seat.random, seat.view()
    board = state.board
    held = [space for space, owner in state.position.owner.items() if owner == state.power]
    if "budget" in limits:
        kinds = random.choices(list(limits["prices"]), k=8)
        lands, zones = held, [zone for zone in board.in_order(board.seas) if state.own_units(zone)]
    else:
        kinds = [kind for kind, count in limits["units"].items() for _ in range(count)]
        # What is left is placed by default, which needs testing too.
        kinds = [kind for kind in random.sample(kinds, len(kinds)) if random.random() < 0.85]
        depots = (space for sites in limits.get("sites", {}).values() for space in sites)
        lands = list(dict.fromkeys([*limits["factories"], *depots])) or held
        zones = [zone for site in lands for zone in board.sea_neighbours[site]]
    for kind in kinds:
        by_domain = {"land": lands, "sea": zones, "air": lands + zones, "facility": held}
        spaces = by_domain[state.rules.domain[kind]]
        for space in random.sample(spaces, min(len(spaces), 4)):
            named = space in board.seas and "budget" not in limits and random.random() < 0.3
            factory = random.choice([s for s in lands if s in board.neighbours[space]]) if named else ""
            if seat.offer(Place((Selection(kind, 1),), space, factory)):
                break
