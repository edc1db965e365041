"""Chinese Divisions: a free US infantry in China each turn."""

from sandbox.engine.asking import choose
from sandbox.engine.mechanic import Mechanic
from sandbox.engine.state import State
from sandbox.variants.lhtr.advantages.common import DECLINE, US, add_free_units

mechanic = Mechanic("lhtr.chinese_divisions")
DIVISIONS = mechanic.cite("advantage.chinese_divisions")

_PROVINCES = ("China", "Sinkiang", "Kwangtung")

mechanic.insert("mobilize", "chinese_divisions", before="mobilize.finish")


@mechanic.step("chinese_divisions")
def raise_infantry(state: State) -> None:
    if state.power != US:
        return
    held = [space for space in _PROVINCES if state.position.owner.get(space) == US]
    prompt = "Where does the free Chinese infantry go?"
    space = choose(state, US, "chinese_divisions", prompt, [*held, DECLINE], key=DIVISIONS)
    if space != DECLINE:
        add_free_units(state, US, "infantry", 1, space, DIVISIONS)
