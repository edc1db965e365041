"""The orders and edits that concern generals."""

from sandbox.model.edits import Edit
from sandbox.model.orders import Army, Order


class JointAttack(Order, frozen=True):
    """`units` are the mover's own, with a general among them. `borrowed` are the ally's."""

    name = "joint_attack"
    units: Army
    borrowed: Army
    source: str
    target: str
    ally: str = ""


class SetBadge(Edit, frozen=True):
    """Gives one general in a space a badge, or takes it from one."""

    name = "edit.general"
    space: str
    power: str
    badge: str
    worn: bool


class SetMourning(Edit, frozen=True):
    name = "edit.mourning"
    power: str
    banned: bool
    must_buy: bool
