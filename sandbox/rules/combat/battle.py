"""One battle, from its opening to the capture."""

from msgspec.structs import replace

from sandbox.engine.mechanic import Mechanic, RuleFunction
from sandbox.engine.state import State
from sandbox.model.units import ACTED, COMMITTED, DONE, ESCAPED, Unit
from sandbox.rules.accounts import destroy
from sandbox.rules.capture import attack_made, capture
from sandbox.rules.combat.casualties import remove_casualties
from sandbox.rules.combat.fire_plan import next_engagement
from sandbox.rules.combat.forces import ATTACKER, DEFENDER, amend_battle, current, force, takes_ground
from sandbox.rules.combat.retreat import is_stalemate, offer_retreat, ways_out, withdraw
from sandbox.rules.movement import decks
from sandbox.rules.relations import allied, is_hostile
from sandbox.rules.wording import force_text, rows

mechanic = Mechanic("battle")
WHERE = mechanic.cite("combat.where")
ROUND = mechanic.cite("combat.steps")
END = mechanic.cite("combat.end")

# A variant defines "opening.land" and "opening.sea", and the rounds "round.land" and "round.sea".
mechanic.sequence(
    "battle.land", "go_ashore", "battle.open", "opening.land", "battle.round", "battle.conclude"
)
mechanic.sequence("battle.sea", "battle.open", "opening.sea", "battle.round", "battle.conclude")


@RuleFunction
def on_battle_board(state: State, unit: Unit) -> Unit:
    """An attacker, less whatever no longer tells it from its fellows."""
    if state.rules.domain[unit.kind] == "air":
        return replace(unit, came_from="", origin="", flags=unit.flags & ~ESCAPED | ACTED)
    return replace(
        unit, came_from="", origin="", spent=0, flags=unit.flags & (COMMITTED | ESCAPED) | ACTED | DONE
    )


@RuleFunction
def clear_the_decks(state: State) -> None:
    """The defending carriers' aircraft take off as a sea battle opens."""
    opponents = [power for power in state.rules.powers if not allied(state, state.power, power)]
    decks.launch(state, current(state).space, opponents, remember=True)


@mechanic.step("battle.open")
def open_battle(state: State) -> None:
    battle = current(state)
    space = battle.space
    if battle.kind == "sea":
        clear_the_decks(state)
        state.extend_turn_mark("fought_in", space)
    arrivals = force(state, ATTACKER)
    if arrivals and battle.kind != "sea":
        attack_made(state, space)
    entries = {u.came_from for u, _ in arrivals if u.came_from and state.rules.domain[u.kind] != "air"}
    for unit, count in arrivals:
        state.swap(space, unit, on_battle_board(state, unit), count)
    attackers, defenders = force(state, ATTACKER), force(state, DEFENDER)
    amend_battle(
        state,
        entries=state.board.in_order(entries & set(state.board.neighbours[space])),
        attackers_at_start=tuple(attackers),
        defenders_at_start=tuple(defenders),
    )
    against = f" against {force_text(state, defenders)}" if defenders else ""
    verb = "raids" if battle.kind == "raid" else "attacks" if defenders else "enters"
    text = f"{state.power} {verb} {space} with {force_text(state, attackers)}{against}."
    if attackers:
        state.log(
            "battle",
            text,
            WHERE,
            space=space,
            battle=battle.kind,
            attackers=rows(attackers),
            defenders=rows(defenders),
        )


@RuleFunction
def settled_without_dice(state: State) -> bool:
    """Called while both sides have units: end the battle here, if there is nothing to roll for."""
    if not is_stalemate(state):
        return False
    if current(state).kind == "land":
        # Enemies cannot be left sharing a territory.
        if ways := ways_out(state):
            withdraw(state, ways[0])
        destroy(state, current(state).space, force(state, ATTACKER), "with no way to fight or retreat", END)
    elif any(state.rules.domain[unit.kind] == "sea" for unit, _ in force(state, ATTACKER)):
        offer_retreat(state, "stay")
    return True


@RuleFunction
def regroup(state: State) -> None:
    """The opening or a round is over, and the sides have yet to be looked at for the next."""


@mechanic.step("battle.round")
def next_round(state: State) -> None:
    regroup(state)
    fight = next_engagement(state)
    if not (fight.attackers and fight.defenders):
        return
    battle = state.position.battle = fight.battle
    if not settled_without_dice(state):
        begin_round(state)
        state.push(f"round.{battle.kind}", "battle.round")


def begin_round(state: State) -> None:
    space, number = current(state).space, current(state).round + 1
    amend_battle(state, round=number)
    state.log("battle_round", f"Round {number} in {space}.", ROUND, space=space, combat_round=number)


@RuleFunction
def clear_battlefield(state: State) -> None:
    """Put the survivors back as they stand outside a battle."""
    space = current(state).space
    state.update(space, lambda unit: unit.unflagged(COMMITTED))
    decks.recover(state, space)


@RuleFunction
def captor(state: State) -> str:
    """The power that takes the territory if the battle ends now; empty if none does."""
    battle = current(state)
    troops = any(takes_ground(state, unit) for unit, _ in force(state, ATTACKER))
    won = battle.kind == "land" and troops and not force(state, DEFENDER)
    return state.power if won and is_hostile(state, battle.space) else ""


@mechanic.step("battle.conclude")
def conclude(state: State) -> None:
    remove_casualties(state)
    battle, attackers, defenders = current(state), force(state, ATTACKER), force(state, DEFENDER)
    space, taker = battle.space, captor(state)
    if battle.kind == "raid":
        outcome, text = "raid", f"The raid on {space} is over."
    elif battle.retreated:
        outcome, text = "retreat", f"{state.power} breaks off the attack on {space}."
    elif bool(attackers) == bool(defenders) and not taker:
        outcome, text = "draw", f"Neither side wins in {space}."
    elif attackers:
        outcome, text = ATTACKER, f"{state.power} wins in {space} with {force_text(state, attackers)}."
    else:
        outcome, text = DEFENDER, f"The defenders hold {space} with {force_text(state, defenders)}."
    if battle.attackers_at_start:
        state.log(
            "battle_end",
            text,
            END,
            space=space,
            battle=battle.kind,
            outcome=outcome,
            rounds=battle.round,
            captured=bool(taker),
            assumed=battle.assumed,
            attackers=rows(attackers),
            defenders=rows(defenders),
            damaged=rows(group for group in attackers + defenders if group[0].damage),
        )
    clear_battlefield(state)
    state.position.battle = None
    if state.turn_marked("bombarding"):
        state.mark_turn("bombarding", ())
    if taker:
        with state.acting(taker):
            capture(state, space)
