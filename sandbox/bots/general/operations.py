"""The combat move's work for units that the attacks leave idle, where the rules offer any."""

from collections.abc import Mapping
from typing import Any

from sandbox.bots.general.air_bridge import fly_infantry
from sandbox.bots.general.attacks import Offensive
from sandbox.bots.general.commandos import send_commandos, strike_guns
from sandbox.bots.general.commerce import raid_convoys
from sandbox.bots.general.paratroops import drop_paratroops
from sandbox.bots.general.superpower import proxies
from sandbox.model.orders import Airdrop
from sandbox.tactics.sketch import Sketch
from sandbox.variants.anniversary2.gun_strikes import StrikeGun
from sandbox.variants.anniversary2.special_infantry.orders import CommandoRaid


def add_operations(offensive: Offensive, sketch: Sketch, limits: Mapping[str, Any]) -> Sketch:
    """The sketch of the attacks with these added, which may be a new one."""
    survey, idle, orders = offensive.survey, offensive.free, limits.get("orders", ())
    attacked = [attack.target for attack in offensive.made]
    if "airlift" in limits or Airdrop.name in orders:
        sketch = drop_paratroops(survey, sketch, idle)
        fly_infantry(survey, sketch, idle)
    if CommandoRaid.name in orders:
        send_commandos(survey, sketch, idle, attacked)
    if StrikeGun.name in orders:
        strike_guns(survey, sketch, idle, attacked)
    raid_convoys(survey, sketch, idle, limits)
    if "proxies" in limits:
        for commands in proxies.attacks(sketch.state, limits, survey.temper.least_chance):
            sketch.attempt(*commands)
    return sketch
