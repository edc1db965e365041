"""Submarines with no convoy to guard lie in the enemy's convoy zones."""

from sandbox.bots.general.detachments import Detachment
from sandbox.bots.general.staff import Staff
from sandbox.rules.relations import at_war, economy_of, enemies_in, has_capital
from sandbox.tactics.distances import within

HORIZON = 6
"""The farthest zone that a submarine sets out for."""


def _trade(staff: Staff, zone: str) -> int:
    """The enemy's income that can be cut off there, less what is likely to be cut off already."""
    state = staff.state
    income = sum(
        state.board.spaces[land].value
        for land in state.board.land_neighbours[zone]
        if (owner := state.position.owner[land]) in state.rules.powers
        and at_war(state, state.power, owner)
        and has_capital(state, economy_of(state, owner, land))
    )
    return income and income - sum(
        state.profile(unit).traits.get("convoy", 0) * count for unit, count in staff.settled(zone)
    )


def _danger(staff: Staff, boats: Detachment, zone: str) -> float:
    """Without a destroyer the enemy cannot keep it from submerging."""
    survey, state = staff.survey, staff.state
    hunters = (*survey.threats.against(zone), *enemies_in(state, zone))
    if not any("detect" in state.profile(unit).traits for unit, _ in hunters):
        return 0
    there = staff.settled(zone)
    return survey.exposure(zone, [*there, (boats.unit, 1)]) - survey.exposure(zone, there)


def _station(staff: Staff, boats: Detachment, trade: dict[str, int]) -> tuple[str, str] | None:
    """Where one of them should end this move, and the convoy zone that it is bound for."""
    board, dice = staff.state.board, boats.profile.traits["convoy"]
    best, most = None, 0.4
    for zone in (boats.space, *boats.routes):
        ahead = within(board, zone, HORIZON - boats.profile.move, by_sea=True)
        # A die takes 1 IPC on average.
        takings = {
            goal: min(dice, left) * 0.75 ** ahead[goal] + 0.01 * left
            for goal, left in trade.items()
            if goal in ahead and left > 0
        }
        goal = max(takings, key=takings.__getitem__, default="")
        if goal and takings[goal] > most and (gain := takings[goal] - _danger(staff, boats, zone)) > most:
            best, most = (zone, goal), gain
    return best


def disrupt_convoys(staff: Staff) -> None:
    state = staff.state
    if not (zones := state.board.tagged("convoy")):
        return
    raiders = [
        each
        for each in staff.free("sea")
        if each.profile.traits.keys() >= {"submarine", "convoy"}
        and not any("hold" in state.profile(unit).traits for unit, _ in state.own_units(each.space))
    ]
    trade = {zone: _trade(staff, zone) for zone in zones} if raiders else {}
    for boats in raiders:
        for _ in range(boats.count):
            if not (station := _station(staff, boats, trade)):
                break
            staff.send([(boats, 1)], station[0])
            trade[station[1]] -= boats.profile.traits["convoy"]
