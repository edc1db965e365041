"""What the game asks when it cannot go on alone."""

from collections.abc import Mapping
from html import escape
from typing import Any, Literal

from msgspec import Struct

from sandbox.model.units import MAX_UNITS_IN_ORDER

Form = Literal["orders", "choice", "pick", "dice"]


class Question(Struct, frozen=True, omit_defaults=True):
    """Who must answer, what about, within which limits, and a legal default.

    The `form` says how to read `limits`, so one widget and one bot routine serve every kind:

    - "orders": give any of `limits["orders"]`, then end the phase, which is the default.
    - "choice": answer with one of `limits["options"]`.
    - "pick": answer `{label: count}` from `limits["options"]`, each a dict with `label`, `max` and,
      for units, `unit`; the counts add up to between `limits["min"]` and `limits["max"]`. If there
      is a `limits["budget"]`, each option has a `cost`.
    - "dice": answer with `limits["count"]` numbers from 1 to `limits["sides"]`.

    A choice may explain its options in `limits["details"]`. With `limits["editable"]`, the position can be
    edited while it is open, and it is then asked afresh.
    """

    power: str
    kind: str
    form: Form
    prompt: str
    limits: dict[str, Any]
    default: Any
    space: str = ""
    rule: str = ""

    def _lines(self) -> list[str]:
        lines = []
        if self.form == "orders":
            return [f"Orders: {', '.join([*self.limits['orders'], 'end_phase'])}"]
        if self.form == "choice":
            lines.append(f"Options: {'; '.join(self.limits['options'])}")
        if self.form == "pick":
            lines.append("From: " + ", ".join(f"{o['max']} {o['label']}" for o in self.limits["options"]))
        default = self.default
        if isinstance(default, dict):
            default = ", ".join(f"{count} {label}" for label, count in default.items()) or "none"
        return [*lines, f"Default: {default}"]

    def __repr__(self) -> str:
        return "\n  ".join([f"{self.power} ({self.kind}): {self.prompt}", *self._lines()])

    def _repr_html_(self) -> str:
        details = "".join(f"<br><small>{escape(line)}</small>" for line in self._lines())
        return f"<div><b>{escape(self.power)}</b>: {escape(self.prompt)}{details}</div>"


def quota_room(limits: Mapping[str, Any], unit: str, picked: Mapping[str, int]) -> int:
    """How many more of a unit the `quotas` in these limits allow, on top of those picked."""
    rooms = (
        quota["room"] - sum(picked.get(kind, 0) for kind in quota["units"])
        for quota in limits.get("quotas", ())
        if unit in quota["units"]
    )
    return min(rooms, default=MAX_UNITS_IN_ORDER)
