"""The raiders' dice, and what they cost the convoy's owner."""

from msgspec.structs import replace

from sandbox.engine.dice import log_dice, roll
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.model.position import Frame
from sandbox.model.units import SUBMERGED, WITHDRAWN, Group
from sandbox.rules.accounts import credit
from sandbox.rules.combat.forces import current
from sandbox.rules.relations import economies, territories_of, value_of
from sandbox.rules.wording import counted, force_text
from sandbox.variants.anniversary2.convoys.guards import in_the_way
from sandbox.variants.anniversary2.convoys.markers import Convoy, convoys
from sandbox.variants.anniversary2.convoys.raiding import detour, raiders

mechanic = Mechanic("anniversary2.convoy_losses")
DAMAGE = mechanic.cite("convoy.damage")
PAYMENT = mechanic.cite("convoy.payment")
GUARDS = mechanic.cite("ruling.convoy_guards")

_HIGHEST_FACE_THAT_COUNTS = 3

mechanic.insert("income", "convoys.deduct", after="income.collect")


def _owed(power: str) -> str:
    return f"convoy losses of {power}"


@mechanic.step("battle.convoy")
def raid_each_marker(state: State) -> None:
    zone, state.position.battle = current(state).space, None
    homes = dict.fromkeys(unit.target for unit, _ in raiders(state, zone))
    state.push(*(Frame("convoys.roll", (zone, home)) for home in homes))


@mechanic.step("convoys.roll")
def raid(state: State, zone: str, home: str) -> None:
    convoy = next(each for each in convoys(state) if each.home == home)
    sent = [group for group in raiders(state, zone) if group[0].target == home]
    raiding = [group for group in sent if not group[0].flags & (SUBMERGED | WITHDRAWN)]
    guards = in_the_way(state, zone, raiding)
    if guards or not raiding or not convoy.active:
        why = f"{force_text(state, guards)} still on guard" if guards else "no raider left to make it"
        why = why if convoy.active else "the convoy no longer sailing"
        state.log("convoy", f"The raid in {zone} fails, with {why}.", GUARDS, space=zone)
        raiding = []
    else:
        _charge(state, convoy, _roll(state, convoy, raiding))
    for unit, count in sent:
        if (unit, count) not in raiding and state.rules.domain[unit.kind] == "air":
            # It never reached the marker, so it still has the movement for that.
            state.swap(zone, unit, replace(unit, spent=unit.spent - detour(state, unit)), count)


def _roll(state: State, convoy: Convoy, raiding: list[Group]) -> int:
    units = force_text(state, raiding)
    count = sum(state.profile(unit).traits["convoy"] * number for unit, number in raiding)
    prompt = f"Roll {counted(count, 'die', 'dice')} for {units} against {convoy.title}."
    faces = roll(state, count, f"convoy from {convoy.home}", prompt, space=convoy.zone)
    total = sum(face for face in faces if face <= _HIGHEST_FACE_THAT_COUNTS)
    text = (
        f"{state.power} rolls {' '.join(map(str, faces))} for {units} against {convoy.title}: {total} damage."
    )
    log_dice(state, text, DAMAGE, "convoy", units, faces, space=convoy.zone)
    return total


def _capped(state: State, convoy: Convoy, rolled: int) -> int:
    cap = state.rules.settings.thresholds["convoy_cap"]
    if not state.option("convoy_cap_per_round"):
        return min(rolled, cap)
    tally = f"losses of the convoy from {convoy.home}"
    when, earlier = state.marked(tally, (0, 0))
    earlier = earlier if when == state.position.round else 0
    state.mark(tally, (state.position.round, min(earlier + rolled, cap)))
    return min(rolled, cap - earlier)


def _charge(state: State, convoy: Convoy, rolled: int) -> None:
    power, loss = convoy.power, _capped(state, convoy, rolled)
    if loss and state.option("convoy_loss_from_income"):
        state.mark(_owed(power), state.marked(_owed(power), 0) + loss)
        text = f"{power} will collect {counted(loss, 'IPC')} less."
        state.log("convoy", text, PAYMENT, power=power, space=convoy.zone)
    else:
        _pay(state, power, loss, convoy.zone)


def _pay(state: State, power: str, loss: int, zone: str = "") -> None:
    economy = economies(state, power)[0]
    if paid := min(loss, state.position.treasury[economy]):
        text = f"{power} loses {counted(paid, 'IPC')} to convoy raiders{f' in {zone}' if zone else ''}."
        credit(state, economy, -paid, "convoy", text, PAYMENT, space=zone)


@mechanic.step("convoys.deduct")
def deduct_from_income(state: State) -> None:
    if owed := state.marked(_owed(state.power), 0):
        state.mark(_owed(state.power), 0)
        income = sum(value_of(state, space) for space in territories_of(state, economies(state)[0]))
        _pay(state, state.power, min(owed, income))
